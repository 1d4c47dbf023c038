format: 1
id: okd-node-coredns-forwards-to-stub
title: The nodes' CoreDNS forwards to 127.0.0.53, and queries loop
class: bug
severity: warning
product: openshift
confidence: likely
affected: "4.12"
match:
  - log: 'regex:\[ERROR\] plugin/errors: .*->127\.0\.0\.53:53: i/o timeout'
    namespace: openshift-*-infra
    pod: coredns-*
    count: 5
  # Builds are named by their date, and those from 2023-02-13 on have the fix.
  - where: cluster.version.matches('okd-2023-(01-|02-0|02-1[0-2])')
group_by: cluster
cause: >-
  Each node's CoreDNS takes its upstream servers from NetworkManager's resolv.conf. On Fedora 37 that file points to the
  systemd-resolved stub, 127.0.0.53, which forwards back to the same CoreDNS. Queries loop until they time out, and CoreDNS uses
  a lot of CPU.
workaround:
  text: >-
    Update to a later build of OKD 4.12. The fix is a file in /etc/NetworkManager/conf.d that sets dns=none under [main].
  commands:
    - oc debug node/{{ log.pod.spec.nodeName }} -- chroot /host cat /var/run/NetworkManager/resolv.conf
  untested: true
fix: >-
  The fix was merged into OKD 4.12 on 2023-02-13.
refs:
  - https://github.com/okd-project/okd/issues/1476
  - https://github.com/openshift/okd-machine-os/pull/527
  - https://github.com/openshift/okd-machine-os/pull/528
source:
  wording: openshift/okd-machine-os@dca734c49f:overlay.d/99okd/etc/NetworkManager/conf.d/99-okd-dns.conf
  fixed_by:
    - openshift/okd-machine-os@dca734c49f
    - openshift/okd-machine-os@f1c7790e49
  unchecked: >-
    The log line is CoreDNS's own, and was taken from the description of the fix.
