format: 1
id: certmanager-dns01-propagation-refused
title: The DNS-01 self-check of cert-manager does not pass
class: environment
severity: warning
product: cert-manager
match:
  - any:
      - log:
          - propagation check failed<...>_acme-challenge
          - propagation check failed<...>DNS-01
          - propagation check failed<...>not yet propagated
        pod: cert-manager*
        count: 5
      - object: Challenge.acme.cert-manager.io
        says: returned REFUSED for _acme-challenge
        where: age(self.metadata.creationTimestamp) > duration('15m')
during: dns-propagation
grace: 10m
group_by: cluster
cause: >-
  The name servers that cert-manager queries do not return the challenge record, so no certificate is issued. This is normal for
  a few minutes for any challenge. If it continues, the cluster's resolver may answer from a private zone with the same name.
workaround:
  text: >-
    Query the name server in the error message for the _acme-challenge TXT record, from inside the cluster and from outside.
  commands: oc get challenges -A -o wide
  untested: true
refs:
  - https://github.com/openshift/release/pull/36700
  - https://github.com/cert-manager/cert-manager/issues/5193
