format: 1
id: registry-unusable
title: Images cannot be pulled from {{ registry }}
summary: Images cannot be pulled from a registry
class: environment
severity: warning
product: kubernetes
match:
  - object: Pod
    where: self.isLive() && !self.isTrue('Ready')
  - each: pod.containerStatuses()
    as: status
    where: self.cannotPull()
  - let:
      registry: registryOf(pod.imageOf(status))
      trouble: >-
        pod.pullFailure(status).message.extract('(?i)x509: [a-z ]+|no such host|connection refused|i/o timeout|no route to host|network is unreachable|TLS handshake timeout|server misbehaving|deadline exceeded|unauthorized|authentication required|invalid username/password|toomanyrequests|50[0-4] [A-Z][A-Za-z ]+|server gave HTTP response|proxyconnect|is blocked|rejected by policy')
    where: has(trouble)
group_by: "{{ registry }}"
at_least: 2
since: pod.unreadySince()
show: pod.pullFailure(status)
follows: mentions
cause: >-
  Several workloads fail to pull from this registry with an error that is not specific to one image: {{ trouble.trim() }}. The
  problem is in the registry, or in how the cluster connects to it (DNS, proxy, trusted certificates or the pull secret).
workaround:
  text: Test the connection to the registry from a node. Check the cluster's registry and proxy settings.
  commands:
    - oc get image.config.openshift.io/cluster proxy/cluster -o yaml
    - oc debug node/{{ pod.spec.nodeName }} -- chroot /host curl -v https://{{ registry }}/v2/
