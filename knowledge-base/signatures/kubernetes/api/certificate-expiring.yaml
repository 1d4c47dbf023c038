format: 1
id: certificate-expiring
title: The certificate in {{ self }} expires in {{ certificate.notAfter - now }}
summary: A certificate expires soon
class: symptom
severity: warning
product: kubernetes
latent: true
match:
  - object: Secret
    where: >-
      self.hasWord('tls.crt') && !self.isValidFor(duration('21d')) && has(self.data['tls.crt']) && !self.name.matches('-\\d+$')
  - let:
      certificate: self.servedCertificate()
  # Whatever rotates a certificate does so long before the last twentieth of its life.
  - where: >-
      certificate.notAfter > now && certificate.notAfter - now < duration('21d') && (certificate.notAfter - now) * 20 <
      certificate.notAfter - certificate.notBefore
show: self.data['tls.crt']
info_if: size(self.usersOfSecret()) == 0 && self.name != 'kube-apiserver-to-kubelet-signer'
risks_update: size(self.usersOfSecret()) > 0 || self.name == 'kube-apiserver-to-kubelet-signer'
cause: >-
  The certificate for {{ certificate.subject }}, issued by {{ certificate.issuer }}, is valid until {{
  certificate.notAfter }}, and has not been renewed.
workaround:
  text: Renew the certificate before it expires. If an operator manages it, find out why the operator has not renewed it.
  commands: oc describe secret {{ self.name }} -n {{ self.namespace }}
  untested: true
