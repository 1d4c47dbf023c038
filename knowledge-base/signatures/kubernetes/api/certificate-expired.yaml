format: 1
id: certificate-expired
title: The certificate in {{ self }} has expired
summary: A certificate has expired
class: misconfiguration
severity: warning
product: kubernetes
match:
  - object: Secret
    # The numbered copies for static pod revisions are kept after rotation.
    where: >-
      self.hasWord('tls.crt') && !self.isValidFor(duration('0s'))
      && has(self.data['tls.crt']) && !(self.isPlatform() && self.name.matches('-\\d+$') && has(ref('Secret',
      self.namespace, self.name.extract('^(.+)-\\d+$')).data)) && self.hasExpired()
  - let:
      certificate: self.servedCertificate()
      users: self.usersOfSecret()
subjects: >-
  [self, list('Service', self.namespace).gatheredOnly().filter(s, s.hasEndpoints() && users.exists(u, u.kind == 'Pod' &&
  selects(s.spec.selector, u.labels)))]
show: self.data['tls.crt']
since: certificate.notAfter
critical_if: size(self.servedBy()) > 0
# Static pods read their certificates from disk, and so mount none.
info_if: >-
  size(users) == 0 && !(self.namespace in ['openshift-kube-apiserver', 'openshift-kube-controller-manager',
  'openshift-etcd'] && has(self.annotations['auth.openshift.io/certificate-not-after']))
follows: [producer]
risks_update: size(users) > 0
cause: >-
  The certificate for {{ certificate.subject }}, issued by {{ certificate.issuer }}, expired at {{ certificate.notAfter }}.
  Clients that verify it refuse to connect. {{ size(users) > 0 ? 'It is used by ' + users.map(u, u.kind + ' ' +
  u.controller().stableName()).distinct().join(', ') + '.' : 'Nothing in the collected data uses it.' }}
workaround:
  text: >-
    Put a new certificate and key into the Secret, or find out why the issuer has not renewed it. Restart any pods that read the
    certificate only at startup.
  commands: oc describe secret {{ self.name }} -n {{ self.namespace }}
  untested: true
