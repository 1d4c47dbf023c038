format: 1
id: proxy-configuration-invalid
title: The cluster-wide proxy settings are invalid
class: misconfiguration
severity: warning
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    name: network
    condition: Degraded=True
    says:
      - The configuration is invalid for proxy '
      - failed to validate configmap reference for proxy trustedCA
cause: >-
  The network operator cannot accept the Proxy object: {{ message.contains('trustedCA') ? 'the ConfigMap that trustedCA refers
  to is missing or malformed' : 'one of its values fails validation' }}.
workaround:
  text: Correct that value in the Proxy object. trustedCA must refer to a ConfigMap in openshift-config that has the key ca-bundle.crt.
  commands:
    - oc get proxy.config.openshift.io cluster -o yaml > proxy.yaml
    - oc edit proxy.config.openshift.io cluster
  risk: A change to the proxy is rolled out to every node, and can restart the nodes.
refs:
  - https://github.com/okd-project/okd/issues/313
