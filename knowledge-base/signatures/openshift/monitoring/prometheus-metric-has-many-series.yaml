format: 1
id: prometheus-metric-has-many-series
title: The metric {{ metric.name }} has {{ metric.value }} series in Prometheus
summary: One metric has very many series in Prometheus
class: symptom
severity: info
product: openshift
latent: true
match:
  - file: monitoring/prometheus/*/tsdb.json
    where: "typeOf(self) == 'string' ? undecided('Prometheus gave no answer') : self.data.headStats.numSeries > 0"
  - each: file.data.seriesCountByMetricName.filter(m, m.value >= 300000 && m.value * 5 >= file.data.headStats.numSeries)
    as: metric
subjects: ref('StatefulSet.apps', 'openshift-monitoring', 'prometheus-k8s')
group_by: "{{ metric.name }}"
show: metric.value
cause: >-
  This is {{ metric.value * 100 / file.data.headStats.numSeries }}% of all series. Prometheus needs memory and disk space for each series.
  Usually a label of the metric has a different value for each request, pod or object.
workaround:
  text: Find the target that exports the metric, and ask its owner to remove that label.
  commands: oc adm top pods -n openshift-monitoring -l app.kubernetes.io/name=prometheus
  untested: true
