format: 1
id: api-certificate-lacks-name
title: The API server's custom certificate does not cover {{ host }}
summary: The API server's custom certificate does not cover a host name that it is configured for
class: symptom
severity: info
product: openshift
latent: true
match:
  - object: APIServer.config.openshift.io
  - each: apiServer.spec.servingCerts.namedCertificates
  - let:
      secret: ref('Secret', 'openshift-config', item.servingCertificate.name)
  - where: has(secret.data['tls.crt'])
  - let:
      names: secret.servedCertificate().names.map(n, n.lowerAscii())
  # Addresses and wildcards among the configured names are left alone.
  - each: item.names.map(n, n.lowerAscii()).filter(n, n.matches('^[a-z0-9-]+\\..*[a-z]$'))
    as: host
  - where: size(names) > 0 && !(host in names) && !(('*' + host.extract('^[^.]+(\\..+)$')) in names)
subjects: secret
group_by: "{{ host }}"
show: item.names
cause: >-
  The API server is configured to serve this certificate for {{ host }}, but the certificate is for {{ names.join(', ') }}.
  Clients that verify it will reject it.
workaround:
  text: Put a certificate for that name into the Secret {{ secret.name }}, or correct the name in the APIServer resource.
  commands: oc get apiserver cluster -o yaml
  untested: true
