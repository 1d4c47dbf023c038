format: 1
id: network-policy-selects-wrongly
title: >-
  NetworkPolicy {{ policy.name }} {{ isTotal ? 'blocks all traffic to its namespace' : 'selects no pod' }}
summary: A NetworkPolicy blocks all traffic to its namespace, or selects no pod
class: misconfiguration
severity: info
product: kubernetes
latent: true
match:
  - object: NetworkPolicy.networking.k8s.io
    as: policy
  - let:
      isTotal: >-
        size(policy.spec.podSelector) == 0 && 'Ingress' in policy.spec.policyTypes
        && list('NetworkPolicy.networking.k8s.io', policy.namespace).all(p, size(p.spec.ingress) == 0)
    # The platform ships policies for pods that come and go.
    where: isTotal || (!policy.isPlatform() && size(selected('Pod', policy.namespace, policy.spec.podSelector)) == 0)
show: policy.spec.podSelector
cause: >-
  {{ isTotal ? 'The policy selects every pod, and no policy in the namespace allows any ingress traffic.' : 'The policy has no
  effect.' }}
workaround:
  text: Check that this is intended.
  commands: oc describe networkpolicy -n {{ policy.namespace }}
