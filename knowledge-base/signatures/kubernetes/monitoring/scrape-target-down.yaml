format: 1
id: scrape-target-down
title: Prometheus cannot scrape job {{ item.labels.job }} in {{ item.labels.namespace }}
summary: Prometheus cannot scrape a job
# One failed scrape is all that the file shows. If it lasts, the TargetDown alert fires.
class: symptom
severity: info
product: kubernetes
latent: true
match:
  - file: monitoring/prometheus/*/active-targets.json
  - each: file.data.activeTargets.filter(t, t.health == 'down')
subjects: >-
  ref('Pod', item.labels.namespace, item.labels.pod).orValue(ref('Service', item.labels.namespace, item.labels.service))
group_by: "{{ item.scrapePool }}"
show: item.lastError
follows: [node, backend]
cause: The last scrape of {{ item.scrapeUrl }} failed, so its metrics, and the alerts that use them, may be missing.
workaround:
  text: Check that the target is ready, and that no NetworkPolicy blocks Prometheus from reaching its port.
  commands: oc get endpoints,networkpolicies -n {{ item.labels.namespace }}
  untested: true
