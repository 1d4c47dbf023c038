format: 1
families:
  - id: connection-refused
    wordings:
      - 'connect: connection refused'
      - Connection refused
      - The connection to the server <_> was refused
    means: The connection was refused. This usually means that nothing is listening on that address and port.
    causes:
      - The server is down, restarting or not yet started.
      - The address is a Service with no ready pod.
      - The port is wrong, or the server listens only on another address.
      - A firewall rejects the connection.
    check: Find the Service, pod or machine that has this address, and check why it is not ready. The problem is usually there, not in the client.
    commands:
      - oc get services,pods -A -o wide | grep -wF {{ host }}
      - oc get endpoints -A
    source:
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - bminor/glibc:sysdeps/gnu/errlist.h
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/kubectl/pkg/cmd/util/helpers.go
    examples:
      - 'Get "https://172.30.12.7:8443/healthz": dial tcp 172.30.12.7:8443: connect: connection refused'

  - id: connect-timeout
    wordings:
      - 'dial tcp <_>: i/o timeout'
      - 'connect: connection timed out'
      - request canceled while waiting for connection
    means: No connection to the server could be opened in time.
    causes:
      - A firewall, security group or NetworkPolicy drops the packets.
      - The host is down, or the address is out of date.
      - The host can be reached only through a proxy, which the client does not use.
      - The pod network between nodes is broken.
    check: Test the connection from a node. Check NetworkPolicies if it works there, and firewalls, routes and the proxy if it does not.
    commands:
      - oc debug node/{{ node }} -- chroot /host curl -skv -m 10 -o /dev/null https://{{ host }}:{{ port }}
      - oc get networkpolicy -A
      - oc get proxy cluster -o jsonpath='{.status.noProxy} {.spec.trustedCA}'
    source:
      - golang/go:src/net/net.go
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - golang/go:src/net/http/transport.go
    examples:
      - 'Get "https://registry.example.com/v2/": dial tcp 192.0.2.10:443: i/o timeout'

  - id: no-route-to-host
    wordings:
      - 'connect: no route to host'
      - No route to host
    means: The network reported that the host at this address cannot be reached.
    causes:
      - The pod or machine that had the address was deleted, is powered off or is restarting.
      - A firewall rejects the packets.
      - No machine has this virtual IP right now.
    check: Check that a running pod or machine still has this address, and that no firewall rejects traffic to it.
    commands:
      - oc get pods -A -o wide | grep -wF {{ host }}
      - oc get nodes -o wide
      - oc debug node/{{ node }} -- chroot /host ip route get {{ host }}
    source:
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - bminor/glibc:sysdeps/gnu/errlist.h
    examples:
      - 'dial tcp 10.129.0.14:8443: connect: no route to host'

  - id: network-unreachable
    widespread: true
    wordings:
      - 'connect: network is unreachable'
      - Network is unreachable
    means: There is no route from the client to the network of this address.
    causes:
      - The address is IPv6 and the client has only IPv4, or the reverse.
      - The node has no default route, or its interface is down.
    check: Check that the node has a route to this address. For an IPv6 address on an IPv4 cluster, find out why IPv4 was not used.
    commands:
      - oc debug node/{{ node }} -- chroot /host ip route show
      - oc debug node/{{ node }} -- chroot /host ip -6 route show
    source:
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - bminor/glibc:sysdeps/gnu/errlist.h
    examples:
      - 'dial tcp [2001:db8::10]:443: connect: network is unreachable'

  - id: connection-reset
    wordings:
      - 'read: connection reset by peer'
      - 'write: connection reset by peer'
    means: The server, or a device on the network path, reset an open connection.
    causes:
      - The server restarted or was stopped.
      - A firewall, proxy or load balancer closed the connection, by rule or because it was idle.
    check: Check whether the server restarted at that time. If every connection is reset, check the firewall, proxy or load balancer on the network path.
    commands:
      - oc debug node/{{ node }} -- chroot /host curl -skv -m 10 -o /dev/null https://{{ host }}:{{ port }}
      - oc get pods -A -o wide
    source: golang/go:src/syscall/zerrors_linux_amd64.go
    examples:
      - 'Get "https://registry.example.com/v2/": read tcp 10.0.0.21:50122->192.0.2.10:443: read: connection reset by peer'

  - id: connection-lost
    wordings:
      - 'http2: client connection lost'
      - 'http2: server sent GOAWAY and closed the connection'
      - 'write: broken pipe'
      - use of closed network connection
      - 'regex:(?:": |: unexpected )EOF\b'
    means: A connection or stream ended before the exchange was complete.
    causes:
      - The other end restarted or closed it.
      - A load balancer or proxy dropped it, or has no healthy server.
    check: Check whether the server or its load balancer restarted at that time. A few such errors during a rollout are normal.
    commands:
      - oc get pods -A -o wide
      - oc get events -A --field-selector type=Warning
    vague: true
    source:
      - golang/go:src/net/http/h2_bundle.go
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - golang/go:src/internal/poll/fd.go
      - golang/go:src/io/io.go
    examples:
      - 'Get "https://oauth.apps.example.com/healthz": EOF'

  - id: address-in-use
    wordings:
      - 'bind: address already in use'
      - Address already in use
    means: The program cannot bind to a port or address, because it is already in use.
    causes:
      - An earlier copy of the program is still running.
      - Two pods on the host network, or two containers of one pod, use the same port.
    check: Find the process that already listens on the port. For a pod on the host network, look on the node. Otherwise, look in the pod's other containers.
    commands:
      - oc debug node/{{ node }} -- chroot /host ss -tulpn
      - oc describe pod {{ pod }} -n {{ ns }}
    source:
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - bminor/glibc:sysdeps/gnu/errlist.h
    examples:
      - 'listen tcp :9100: bind: address already in use'

  - id: bind-not-allowed
    wordings:
      - 'bind: permission denied'
    means: The program is not allowed to listen on this port or socket.
    causes:
      - The port is below 1024, and the container does not run as root.
      - The socket's directory is not writable, or SELinux forbids it.
    check: Make the program listen on a port above 1023, and point the Service's targetPort at it. For a socket file, check that its directory is writable.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o yaml
      - oc get services -n {{ ns }} -o wide
      - oc get events -A --field-selector type=Warning
    source: golang/go:src/syscall/zerrors_linux_amd64.go
    examples:
      - 'listen tcp :80: bind: permission denied'

  - id: address-not-available
    wordings:
      - cannot assign requested address
    means: The program tried to use a local address or port that is not available to it.
    causes:
      - It is configured to listen on an address that this pod or node does not have.
      - It uses IPv6 where IPv6 is disabled.
      - All local ports are used up by outgoing connections.
    check: Check that the pod or node really has the address that the program is configured to use. For outgoing connections, count the open sockets.
    commands:
      - oc debug node/{{ node }} -- chroot /host ip addr show
      - oc debug node/{{ node }} -- chroot /host ss -s
    source: golang/go:src/syscall/zerrors_linux_amd64.go
    examples:
      - 'listen tcp 192.0.2.5:2380: bind: cannot assign requested address'

  - id: proxy-unreachable
    widespread: true
    wordings:
      - 'proxyconnect tcp: <...>'
    means: The client could not connect to its HTTP proxy, so the request never went to the real server.
    causes:
      - The proxy is down or blocked, or its address or scheme is wrong.
      - The proxy uses TLS with a certificate that the client does not trust.
      - The target is internal and should be in noProxy.
    check: Check the proxy's address and port in the cluster's Proxy object. Add the target to noProxy if it is internal.
    commands:
      - oc get proxy cluster -o jsonpath='{.status.noProxy}'
      - oc get proxy cluster -o yaml
    source: golang/go:src/net/http/transport.go
    examples:
      - 'Get "https://registry.example.com/v2/": proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused'

  - id: proxy-refuses
    widespread: true
    wordings:
      - Proxy Authentication Required
      - CONNECT tunnel failed, response <_>
      # Go gives only the proxy's status text.
      - 'regex:(?:Get|GET|Post|Head)[a-z -]* "?https://\S+: [A-Za-z ]{0,24}Forbidden$'
    means: The request went to a proxy, which refused to forward it.
    causes:
      - The proxy's user name or password is missing or wrong.
      - The proxy does not allow this target, or cannot reach it.
      - The target is internal and should be in noProxy.
    check: Check the proxy's user name and password, and that the proxy allows and can reach this target. Add the target to noProxy if it is internal.
    commands:
      - oc get proxy cluster -o jsonpath='{.status.noProxy}'
    source:
      - golang/go:src/net/http/status.go
      - curl/curl:lib/cf-h1-proxy.c
    examples:
      - 'Get "https://registry.example.com/v2/": Proxy Authentication Required'

  - id: deadline-exceeded
    wordings:
      - context deadline exceeded
      - Client.Timeout exceeded while awaiting headers
      - timed out waiting for the condition
      - ': i/o timeout'
    means: The program timed out. This error does not show why.
    causes:
      - The component that it waited for is down, not ready or overloaded.
      - Packets to the other end are dropped.
    check: Read the program's log just before the timeout to find out what it waited for, and check that component.
    commands:
      - oc logs {{ pod }} -n {{ ns }} --all-containers --tail=100
      - oc get events -A --field-selector type=Warning
    vague: true
    source:
      - golang/go:src/context/context.go
      - golang/go:src/net/http/client.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/util/wait/error.go
      - golang/go:src/net/net.go
    examples:
      - 'could not list the volumes: context deadline exceeded'

  - id: overlay-mtu-too-large
    wordings:
      - is too small for specified overlay MTU
    means: The MTU of the node's interface is too small for the cluster network MTU plus the overlay headers.
    causes:
      - The interface's MTU was lowered, or DHCP gives this node a smaller one.
    check: Set the node's interface MTU at least 100 bytes above the cluster network's MTU, as on the nodes that work.
    commands:
      - oc debug node/{{ node }} -- chroot /host ip link show
      - oc get network.config.openshift.io cluster -o jsonpath='{.status.clusterNetworkMTU}'
    source: ovn-org/ovn-kubernetes:go-controller/pkg/node/default_node_network_controller.go
    examples:
      - MTU (1400) of network interface br-ex is too small for specified overlay MTU (1500)

  - id: node-without-gateway
    wordings:
      - unable to find default gateway and none provided via config
    means: OVN-Kubernetes finds no default route on the node.
    causes:
      - DHCP or the static configuration gives no gateway.
      - ovs-configuration failed to move the route to br-ex.
    check: Check that the node has a default route through br-ex, and read the log of ovs-configuration.
    commands:
      - oc debug node/{{ node }} -- chroot /host ip route show
      - oc adm node-logs {{ node }} -u ovs-configuration --tail=100
    source: ovn-org/ovn-kubernetes:go-controller/pkg/node/gateway_init.go
    examples:
      - unable to find default gateway and none provided via config

  - id: network-ranges-overlap
    wordings:
      - 'illegal network configuration: <...>overlaps'
    means: Two of the address ranges that OVN-Kubernetes uses overlap.
    causes:
      - A pod, Service or machine network overlaps an internal range, such as the join subnet 100.64.0.0/16.
    check: Compare the cluster's pod, Service and machine networks with the join, transit and masquerade subnets of OVN-Kubernetes.
    commands:
      - oc get network.operator.openshift.io cluster -o yaml
    source: ovn-org/ovn-kubernetes:go-controller/pkg/config/utils.go
    examples:
      - 'illegal network configuration: built-in join subnet "100.64.0.0/16" overlaps cluster subnet "100.64.0.0/14"'

  - id: egress-ip-no-node
    wordings:
      - regex:[Nn]o assignable nodes (?:found )?for EgressIP
    means: No node can host the EgressIP.
    causes:
      - No node has the label k8s.ovn.org/egress-assignable.
      - The labeled nodes are not ready, or fail the reachability check.
    check: Check that a ready node in the EgressIP's subnet has the label k8s.ovn.org/egress-assignable.
    commands:
      - oc get nodes -l k8s.ovn.org/egress-assignable -o wide
      - oc get egressips
    source: ovn-org/ovn-kubernetes:go-controller/pkg/clustermanager/egressip_controller.go
    examples:
      - 'no assignable nodes for EgressIP: shop, please tag at least one node with label: k8s.ovn.org/egress-assignable'

  - id: network-change-unsafe
    wordings:
      - Not applying unsafe configuration change
    means: The network operator rejects a change to a setting that cannot simply be edited on a running cluster.
    causes:
      - The MTU, Geneve port or an address range was edited directly.
    check: Restore the old value in network.operator.openshift.io/cluster. To change the MTU, follow the documented migration.
    commands:
      - oc get network.operator.openshift.io cluster -o yaml
    source: openshift/cluster-network-operator:pkg/controller/operconfig/operconfig_controller.go
    examples:
      - 'Not applying unsafe configuration change: invalid configuration: [cannot change ovn-kubernetes MTU without migration]'

  - id: metallb-pool-empty
    wordings:
      - no available IPs in pool
      - Failed to allocate IP for <...>no available IPs
    means: MetalLB has no free address that this Service may use.
    causes:
      - The IPAddressPool is used up, or none exists.
      - The pool has autoAssign disabled, another IP family, or a selector that does not match the Service.
    check: Compare the IPAddressPools with the addresses that LoadBalancer Services already have.
    commands:
      - oc get ipaddresspools.metallb.io -A
      - oc get services -A | grep LoadBalancer
    source:
      - metallb/metallb:internal/allocator/allocator.go
      - metallb/metallb:controller/service.go
    examples:
      - 'Failed to allocate IP for "shop/web": no available IPs'

  - id: metallb-address-outside-pool
    wordings:
      - '] is not allowed in config'
    means: The Service requests an address that is in none of MetalLB's IPAddressPools.
    causes:
      - The requested address is wrong, or the pool was changed.
    check: Request an address inside an IPAddressPool, or add the address to a pool.
    commands:
      - oc get ipaddresspools.metallb.io -A
      - oc get services -A | grep LoadBalancer
    source: metallb/metallb:internal/allocator/allocator.go
    examples:
      - 'Failed to allocate IP for "shop/web": ["192.0.2.50"] is not allowed in config'

  - id: metallb-address-taken
    wordings:
      - can't change sharing key for
    means: Another Service has this MetalLB address, and the two are not configured to share it.
    causes:
      - Both ask for the same address, without the same allow-shared-ip annotation.
    check: Give the Service another address, or put the same allow-shared-ip annotation on both Services.
    commands:
      - oc get ipaddresspools.metallb.io -A
      - oc get services -A | grep LoadBalancer
    source: metallb/metallb:internal/allocator/allocator.go
    examples:
      - can't change sharing key for "shop/web", address also in use by shop/db

  - id: nmstate-rolled-back
    wordings:
      - regex:failed runn(?:ig|ing) probes after network changes.*
    means: After the new network configuration was applied, the node failed NMState's connection tests, so the change is rolled back.
    causes:
      - The policy removes the node's main interface, default route or DNS servers.
      - The switch is not set up for the new VLAN or bond.
    check: Read the failed NodeNetworkConfigurationEnactment, and check that the policy keeps the node's default route and DNS servers.
    commands:
      - oc get nodenetworkconfigurationpolicies,nodenetworkconfigurationenactments
    source: openshift/kubernetes-nmstate:pkg/client/client.go
    examples:
      - 'rolling back desired state configuration: failed runnig probes after network changes: timed out waiting for the condition'

  - id: sriov-no-card-selected
    wordings:
      - no supported NIC is selected by the nicSelector
    means: The SR-IOV policy matches no supported network card on the nodes that it selects.
    causes:
      - The nicSelector has a wrong interface name, vendor or device ID.
      - The card is not on the operator's list of supported cards.
    check: Compare the policy's nicSelector with the interfaces in the SriovNetworkNodeStates.
    commands:
      - oc get sriovnetworknodestates -A -o yaml
    source: openshift/sriov-network-operator:pkg/webhook/validate.go
    examples:
      - 'admission webhook "operator-webhook.sriovnetwork.openshift.io" denied the request: no supported NIC is selected by the nicSelector in CR policy-1'

  - id: sriov-too-many-functions
    wordings:
      - regex:numVfs\(\d+\) in CR \S+ exceed the maximum allowed value
    means: The SR-IOV policy requests more virtual functions than the card offers.
    causes:
      - The card's firmware is set to fewer, or SR-IOV is disabled in it.
    check: Lower numVfs to the card's totalvfs, or raise that number in the card's firmware.
    commands:
      - oc get sriovnetworknodestates -A -o yaml
    source: openshift/sriov-network-operator:pkg/webhook/validate.go
    examples:
      - numVfs(64) in CR policy-1 exceed the maximum allowed value(8) interface(ens1f0)
