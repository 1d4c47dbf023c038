format: 1
id: api-requests-rejected
title: The API server has rejected requests of priority level {{ row.groups[0] }}
summary: API Priority and Fairness has rejected requests
# The numbers count from the start of the API server, so the overload may be over.
class: symptom
severity: info
product: control-plane
latent: true
match:
  - each: >-
      fileMatches('*/api_priority_and_fairness/priority_levels',
      '^([a-z0-9.-]+), +[0-9]+, +[a-z]+, +[a-z]+, +[0-9]+, +[0-9]+, +([0-9]+), +([0-9]+),')
    as: row
    where: int(row.groups[2]) >= 100 && int(row.groups[2]) * 100 >= int(row.groups[1])
subjects: ref('PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io', '', row.groups[0])
show: row
cause: >-
  Since it started, {{ row.path.extract('/pods/([^/]+)/') }} has run {{ row.groups[1] }} requests of this level and rejected
  {{ row.groups[2] }}. Too many arrived at the same time. The file does not show when this happened.
workaround:
  text: Check the metric apiserver_flowcontrol_rejected_requests_total for the time. `mgtriage api-load` shows the busiest users of the last day.
  commands: oc get --raw /debug/api_priority_and_fairness/dump_priority_levels
  untested: true
