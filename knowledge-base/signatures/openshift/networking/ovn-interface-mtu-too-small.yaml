format: 1
id: ovn-interface-mtu-too-small
title: The MTU of {{ nic.orValue('an interface') }} is too small for the overlay network
summary: The MTU of an interface is too small for the overlay network
class: misconfiguration
severity: warning
product: openshift
match:
  - where: cluster.networkType != 'OpenShiftSDN'
  - log:
      - MTU (<mtu>) of network interface <nic> is too small for specified overlay MTU (<overlay>)
      - interface MTU (<mtu>) is too small for specified overlay MTU (<overlay>)
    namespace: openshift-ovn-kubernetes
    pod: ovnkube-*
critical_if: log.pod.isFalse('Ready')
cause: >-
  The interface has an MTU of {{ mtu }}. That is too small for overlay packets of {{ overlay }} bytes plus the tunnel header, so
  OVN-Kubernetes does not start on the node.
workaround:
  text: Increase the interface's MTU, or lower the cluster network MTU with an MTU migration.
  commands:
    - oc get pod {{ log.pod.name }} -n {{ log.namespace }} -o wide
  untested: true
refs:
  - >-
    https://github.com/ovn-kubernetes/ovn-kubernetes/blob/8871cd9cec9c45d6da1baf9e3b06eb575f49039c/go-controller/pkg/node/default_node_network_controller.go
