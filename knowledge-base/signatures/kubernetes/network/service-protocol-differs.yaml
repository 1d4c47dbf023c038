format: 1
id: service-protocol-differs
title: Service {{ service.name }} forwards {{ port.protocol }} to a port on which its pods serve TCP
summary: A Service uses a different protocol from its pods
class: misconfiguration
severity: warning
product: kubernetes
confidence: likely
match:
  - object: Service
  - each: service.spec.ports
    as: port
    where: >-
      self.protocol in ['UDP', 'SCTP'] && size(service.spec.selector) > 0
      && !service.spec.ports.exists(other, other.protocol.orValue('TCP') == 'TCP' && other.port == self.port)
  - let:
      target: port.targetPort.orValue(port.port)
      behind: selected('Pod', service.namespace, service.spec.selector).gatheredOnly().map(p, p.spec.containers).flatten()
    # Many pods declare a UDP port without its protocol. A probe shows that this one is TCP.
    where: >-
      behind.exists(c, [c.readinessProbe, c.livenessProbe].exists(probe, target in [probe.httpGet.port, probe.tcpSocket.port, probe.grpc.port]))
      && !behind.exists(c, c.ports.exists(own, own.containerPort == target && own.protocol == port.protocol))
show: port.protocol
cause: >-
  Port {{ port.port }} of the Service accepts only {{ port.protocol }}. The pods do not declare such a port, and their probes
  use TCP on port {{ target }}, so clients that connect to the Service over TCP get no response.
workaround:
  text: Set the protocol of the Service's port to TCP, unless the program also listens on {{ port.protocol }}.
  commands: oc get service {{ service.name }} -n {{ service.namespace }} -o yaml
