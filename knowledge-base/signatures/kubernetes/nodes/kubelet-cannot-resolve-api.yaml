format: 1
id: kubelet-cannot-resolve-api
title: A kubelet cannot register, because {{ host }} does not resolve
summary: A kubelet cannot register, because the API server's name does not resolve
class: environment
severity: warning
product: kubernetes
confidence: likely
match:
  - object: Node
    where: self.isLost()
  - log: 'regex:Unable to register node .*lookup (?P<host>[\w.-]+)(?: on \S+)?: no such host'
    unit: kubelet
    count: 3
    within: 30m
    where: self.node.name == node.name
group_by: "{{ host }}"
cause: The node cannot resolve the host name that the kubelet uses for the API server, so {{ node.name.orValue('the node') }} stays NotReady.
workaround:
  text: On the node, check /etc/resolv.conf, and query each name server in it for {{ host }}.
  commands: oc describe node {{ node.name }}
  untested: true
