format: 1
id: pod-calls-wrong-port
title: "{{ pod.workloadName() }} is configured to call Service {{ service.name }} on a port that it does not have"
summary: A pod is configured to call a Service on a port that it does not have
class: misconfiguration
severity: warning
product: kubernetes
confidence: likely
match:
  - object: Pod
    where: "!self.isOfPlatform() && self.isLive()"
  - each: pod.spec.containers.map(c, c.env).flatten()
    as: setting
    where: string(self.value).matches('^([a-z]+://)?[a-z][a-z0-9-]*:[0-9]+/?$') && !self.name.matches('(?i)image')
  - let:
      service: ref('Service', pod.namespace, setting.value.extract('([a-z][a-z0-9-]*):[0-9]'))
      port: int(setting.value.extract(':([0-9]+)'))
    # The name of a headless Service leads straight to its pods, whatever ports it lists.
    where: >-
      service.spec.clusterIP.orValue('None') != 'None' && !service.spec.ports.exists(p, p.port == port)
show: [setting.value, service.spec.ports]
cause: >-
  Its environment variable {{ setting.name }} uses port {{ port }}, but the Service has only
  {{ service.spec.ports.map(p, p.port) }}. If the program uses that address, its connections get no response.
workaround:
  text: Change the address or the Service so that both use the same port.
  commands: oc get service {{ service.name }} -n {{ service.namespace }}
