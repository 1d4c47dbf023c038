format: 1
families:
  - id: dns-no-such-host
    wordings:
      - 'lookup <host> on <server>: no such host'
      - 'lookup <host>: no such host'
    means: The DNS server has no address for this name.
    causes:
      - The name is misspelled, or its DNS record was never created.
      - The name is a Service that does not exist in that namespace, or a headless Service with no ready pod.
      - The DNS server in use does not know this private zone.
    check: Check the spelling of the host name, and that its DNS record or Service exists. Test a Service's name from a pod, because nodes do not resolve such names.
    commands:
      - oc debug node/{{ node }} -- chroot /host dig {{ host }}
      - oc get services -A
      - oc get dns.operator.openshift.io default -o yaml
    source: golang/go:src/net/net.go
    examples:
      - 'Get "https://vault.example.com/v1/sys/health": dial tcp: lookup vault.example.com on 172.30.0.10:53: no such host'

  - id: dns-server-failure
    widespread: true
    wordings:
      - 'lookup <host> on <server>: server misbehaving'
      - 'lookup <host>: server misbehaving'
    means: The DNS server returned a failure or a refusal instead of an address.
    causes:
      - The cluster's DNS cannot reach its upstream servers.
      - The upstream server rejects the query, or the zone is broken.
    check: Read the logs of the pods in openshift-dns to find the upstream DNS server that fails. Then look up the name from a node.
    commands:
      - oc logs -n openshift-dns -l dns.operator.openshift.io/daemonset-dns=default -c dns --tail=30
      - oc debug node/{{ node }} -- chroot /host dig {{ host }}
      - oc debug node/{{ node }} -- chroot /host cat /etc/resolv.conf
    source: golang/go:src/net/dnsclient_unix.go
    examples:
      - 'dial tcp: lookup sso.example.com on 172.30.0.10:53: server misbehaving'

  - id: dns-no-answer
    widespread: true
    wordings:
      - 'lookup <host> on <server>: <_> <_> <_>: i/o timeout'
      - 'lookup <host>: i/o timeout'
      - Temporary failure in name resolution
    means: The DNS lookup got no usable response in time.
    causes:
      - A NetworkPolicy or firewall blocks DNS traffic. OpenShift's DNS pods listen on port 5353.
      - The DNS pods or their upstream servers are down or slow.
      - The pod network between nodes is broken.
    check: Check that the pods in openshift-dns are ready, and that the namespace's NetworkPolicies allow traffic to them on port 5353.
    commands:
      - oc get networkpolicy -n {{ ns }} -o yaml
      - oc get pods -n openshift-dns -o wide
      - oc debug node/{{ node }} -- chroot /host dig {{ host }}
    source:
      - golang/go:src/net/net.go
      - bminor/glibc:sysdeps/posix/gai_strerror-strs.h
    examples:
      - 'dial tcp: lookup db.example.com on 172.30.0.10:53: read udp 10.128.2.9:40112->172.30.0.10:53: i/o timeout'

  - id: dns-server-unreachable
    widespread: true
    wordings:
      - 'lookup <host> on <server>: <_> <_> <_>: <_>: connection refused'
      - 'lookup <host> on <server>: <_> <_> <_>: <_>: no route to host'
      - 'lookup <host> on <server>: <_> <_> <_>: <_>: network is unreachable'
    means: The DNS server itself could not be reached, so the name was never looked up.
    causes:
      - The cluster's DNS has no ready pod.
      - The node's resolv.conf is empty or lists a wrong server. If it lists none, programs try localhost.
    check: Check that the pods in openshift-dns are ready, and that /etc/resolv.conf on the node lists a DNS server that works.
    commands:
      - oc get pods -n openshift-dns -o wide
      - oc debug node/{{ node }} -- chroot /host cat /etc/resolv.conf
    source:
      - golang/go:src/net/net.go
      - golang/go:src/syscall/zerrors_linux_amd64.go
    examples:
      - 'dial tcp: lookup api-int.example.com on [::1]:53: read udp [::1]:51234->[::1]:53: read: connection refused'

  - id: dns-name-not-resolved
    wordings:
      - 'Could not resolve host: <host>'
      - Name or service not known
      - java.net.UnknownHostException
    means: The program could not resolve a host name.
    causes:
      - The name is misspelled, or the Service or DNS record does not exist.
      - DNS cannot be reached from this pod or node.
      - The name resolves only through a proxy, which the program does not use.
    check: Check the spelling of the host name, and look it up from a node. If only the pod fails, check the DNS pods and the namespace's NetworkPolicies.
    commands:
      - oc debug node/{{ node }} -- chroot /host dig {{ host }}
      - oc get pods -n openshift-dns -o wide
      - oc get services,networkpolicy -n {{ ns }}
    source:
      - curl/curl:lib/vdns/hostip.c
      - bminor/glibc:sysdeps/posix/gai_strerror-strs.h
      - openjdk/jdk:src/java.base/share/classes/java/net/UnknownHostException.java
    examples:
      - "fatal: unable to access 'https://git.example.com/shop.git/': Could not resolve host: git.example.com"
