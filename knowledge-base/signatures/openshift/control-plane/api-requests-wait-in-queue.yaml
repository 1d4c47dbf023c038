format: 1
id: api-requests-wait-in-queue
title: API requests of priority level {{ level }} are waiting in a queue
summary: API requests are waiting in a queue
class: symptom
severity: warning
product: control-plane
match:
  - each: fileMatches('*/api_priority_and_fairness/priority_levels', '^([a-z0-9.-]+), +[0-9]+, +[a-z]+, +[a-z]+, +([0-9]+),')
    as: row
    where: int(row.groups[1]) >= 50
  - let:
      level: row.groups[0]
subjects: ref('PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io', '', level)
show: row
during: update
follows: members
cause: >-
  {{ row.groups[1] }} requests were waiting on {{ row.path.extract('/pods/([^/]+)/') }}, because API Priority and Fairness limits how
  many run at the same time. Requests that wait too long fail with HTTP 429.
  {{ cel.bind(sender, busiestSender(row.path, level), has(sender) ? 'Most of them come from ' + sender + '.' : '') }}
workaround:
  text: Find the client that sends too many requests, and reduce its load. `mgtriage api-load` shows the busiest users of the last day.
  commands: oc get --raw /debug/api_priority_and_fairness/dump_requests
  untested: true
