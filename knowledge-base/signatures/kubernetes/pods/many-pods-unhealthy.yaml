format: 1
id: many-pods-unhealthy
title: Many of the collected pods are not ready
class: symptom
severity: info
product: kubernetes
latent: true
match:
  - let:
      live: list('Pod').gatheredOnly().filter(p, p.isLive())
      unready: live.filter(p, !p.isTrue('Ready'))
    where: size(live) >= 8 && size(unready) * 4 > size(live)
show: unready.first()
group_by: cluster
cause: "{{ size(unready) }} of the {{ size(live) }} pods that should be running are not ready."
workaround:
  text: Fix the other problems that were found first, starting with the most serious one.
