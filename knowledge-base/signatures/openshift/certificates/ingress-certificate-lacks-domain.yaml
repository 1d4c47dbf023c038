format: 1
id: ingress-certificate-lacks-domain
title: The certificate of IngressController {{ self.name }} does not cover *.{{ self.status.domain }}
summary: An IngressController's certificate does not cover its domain
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: IngressController.operator.openshift.io
    where: has(self.spec.defaultCertificate.name) && has(self.status.domain)
  - let:
      secret: ref('Secret', 'openshift-ingress', self.spec.defaultCertificate.name)
  - where: has(secret.data['tls.crt'])
  - let:
      names: secret.servedCertificate().names
  - where: size(names) > 0 && !names.exists(n, n.lowerAscii() == '*.' + self.status.domain)
subjects: secret
show: [self.status.domain, self.spec.defaultCertificate.name]
cause: >-
  The certificate is for {{ names.join(', ') }}, and a wildcard matches only one level of a name. Clients will reject it for any
  other route that does not have its own certificate, unless a proxy in front of the routers serves a different one.
workaround:
  text: Get a certificate for *.{{ self.status.domain }}, and put it into the Secret {{ secret.name }}.
  commands: oc describe ingresscontroller {{ self.name }} -n {{ self.namespace }}
  untested: true
