format: 1
id: odf-metrics-exporter-rbac
title: ocs-metrics-exporter may not read claims and pods
class: bug
severity: warning
product: odf
merged:
  - branch: '4.15'
match:
  - log: :ocs-metrics-exporter" cannot get resource "persistentvolumeclaims"
    pod: ocs-metrics-exporter*
cause: The rules that it needs were put into the role of Prometheus instead of its own.
workaround:
  text: Update ODF.
  commands: oc logs {{ log.pod.name }} -n {{ log.namespace }} -c {{ log.container }}
  untested: true
fix: Perhaps only pre-release builds had the fault.
refs:
  - https://github.com/red-hat-storage/ocs-operator/pull/2322
  - https://github.com/red-hat-storage/ocs-operator/commit/c739804b082b4ec3201408f8b9353beb0eb97a0b
