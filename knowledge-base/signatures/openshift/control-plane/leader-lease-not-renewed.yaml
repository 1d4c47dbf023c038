format: 1
id: leader-lease-not-renewed
title: "{{ pod.name }} is running, but does not renew its leader Lease"
summary: A controller is running, but does not renew its leader Lease
class: symptom
severity: warning
confidence: likely
product: openshift
match:
  - each: >-
      list('Lease.coordination.k8s.io').gatheredOnly().filter(l, l.isPlatform() && l.spec.leaseDurationSeconds <= 300
      && age(l.spec.renewTime, l) > duration('15m'))
    as: lease
  - let:
      pod: lease.holderOf()
  # A Lease that is older than the running containers may be one that a newer version no longer uses.
  - where: >-
      pod.isLive() && pod.isTrue('Ready') && size(pod.status.containerStatuses) > 0
      && pod.status.containerStatuses.all(s, timestamp(s.state.running.startedAt) < lease.spec.renewTime)
show: [lease.spec.renewTime, lease.spec.holderIdentity]
since: lease.spec.renewTime
follows: holder
cause: >-
  The leader should renew {{ lease }} at least every {{ lease.spec.leaseDurationSeconds }} seconds, and no other pod has taken it. So the
  controller is probably not working, although its pod looks healthy.
workaround:
  text: Read the end of the pod's log. If it has stopped working, restart the pod. Also check the clock of its node.
  commands: oc logs -n {{ pod.namespace }} {{ pod.name }} --all-containers --tail=50
  untested: true
