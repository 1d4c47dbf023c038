format: 1
id: kernel-conntrack-table-full
title: The node drops packets because its conntrack table is full
class: environment
severity: warning
product: openshift
match:
  - log: "nf_conntrack: table full, dropping packet"
    unit: kernel
info_if: log.isOldInDmesg()
latent: true
cause: The kernel can track only a limited number of connections. Above that limit, new connections to and from the node's pods time out at random.
workaround:
  text: Find the pod that opens so many connections. If the load is expected, increase net.netfilter.nf_conntrack_max with a Tuned profile.
  commands: oc debug node/{{ log.node.name }} -- chroot /host cat /proc/sys/net/netfilter/nf_conntrack_count /proc/sys/net/netfilter/nf_conntrack_max
