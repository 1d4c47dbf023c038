format: 1
id: apps-wildcard-dns-missing
title: Names in the applications domain do not resolve inside the cluster
class: environment
severity: critical
product: openshift
match:
  - any:
      - object: ClusterOperator.config.openshift.io
        name: authentication
        condition: [Degraded=True, Available=False, Progressing=True]
        says: lookup oauth-openshift.<...>no such host
      - object: ClusterOperator.config.openshift.io
        name: ingress
        condition: Degraded=True
        says: 'canary HTTP request: DNS error: <...>no such host'
      - log: 'canary HTTP request: DNS error: <...>no such host'
        namespace: openshift-ingress-operator
        pod: ingress-operator*
        within: 15m
        where: >-
          !ref('ClusterOperator.config.openshift.io', '', 'ingress').isFalse('Degraded') || !ref('ClusterOperator.config.openshift.io',
          '', 'authentication').isFalse('Degraded')
group_by: cluster
during: install
subjects:
  - >-
    ['authentication', 'ingress', 'console'].map(name, ref('ClusterOperator.config.openshift.io', '', name)).filter(o,
    o.complaints().matches('no such host|Canary'))
  - self
follows: [mentions]
cause: >-
  {{ hostedNote('ingress') }}The DNS servers that the cluster uses report that the name does not exist, so they do not have the
  wildcard record. Login, the console and the ingress canary all depend on this record.
workaround:
  text: >-
    Check the wildcard record on the DNS servers that the nodes use. If the cluster manages the record, read the status of the
    DNSRecord.
  commands:
    - oc get dnsrecords -n openshift-ingress-operator -o yaml
  untested: true
refs:
  - https://github.com/openshift/console/pull/13188
  - https://github.com/openshift/installer/issues/1400
