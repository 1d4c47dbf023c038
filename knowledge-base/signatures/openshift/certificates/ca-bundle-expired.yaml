format: 1
id: ca-bundle-expired
title: Every certificate in {{ self }} has expired
summary: Every certificate in a CA bundle has expired
class: symptom
severity: warning
product: openshift
match:
  - any:
      - object: ConfigMap
        namespace: openshift-config
      - object: ConfigMap
        namespace: openshift-config-managed
        name: [kubelet-serving-ca, kube-apiserver-client-ca, default-ingress-cert]
  # Bundles keep certificates that were rotated out, so one that is valid is enough.
  - each: >-
      entries(self.data).filter(e, string(e.value).contains('-----BEGIN CERTIFICATE-----')).map(e, {'key': e.key,
      'until': e.value.certificates().map(c, c.notAfter).max()})
    where: self.until < now
show: self.data[item.key]
since: item.until
info_if: >-
  self.namespace == 'openshift-config' && !(self.name in [ref('Proxy.config.openshift.io', '',
  'cluster').spec.trustedCA.name, ref('Image.config.openshift.io', '', 'cluster').spec.additionalTrustedCA.name,
  ref('APIServer.config.openshift.io', '', 'cluster').spec.clientCA.name])
cause: The last certificate in {{ item.key }} expired at {{ item.until }}, so this CA bundle cannot verify any certificate.
workaround:
  text: Add the current certificate of that CA to the ConfigMap, or remove the CA if it is no longer used.
  commands: oc get configmap {{ self.name }} -n {{ self.namespace }} -o yaml
  untested: true
