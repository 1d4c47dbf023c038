format: 1
id: custom-resource-failing
title: >-
  {{ object.name.startsWith('UNNAMED') ? object.kind : object.kind + ' ' + object.name }} reports {{ has(complaint.value) ?
  complaint.name + '=' + complaint.value : complaint.name.matches('^(?i)errors?$') ? 'an error' : 'an error in ' +
  complaint.name }}
summary: A custom resource reports that it is failing
class: symptom
severity: warning
product: kubernetes
fallback: true
match:
  - object: "*"
    where: size(complaintsOf(self)) > 0 && !self.isDeleting()
  - let:
      complaints: complaintsOf(object)
      complaint: complaints.first()
      message: complaints.map(c, c.message).flatten().first()
      main: complaints.find(c, c.isMain)
# By a main condition if there is one, since the others come and go while it is failing.
group_by: >-
  {{ object.kind }}.{{ object.group }} {{ object.namespace }} {{ has(main) ? main.reason.orValue('')
  : complaint.reason.orValue(complaint.value).orValue(complaint.name) }}
since: complaints.map(c, c.since).min()
during: [reconcile, install]
# Some controllers note a generation only when they succeed, and their events show that they still fail.
# A tuning profile is marked degraded for any warning of its daemon.
info_if: >-
  object.kind in ['Profile', 'StorageVersionMigration'] || object.isPastRun(complaint.since)
  || (complaint.name == 'Failed' && age(complaint.since) > duration('1d'))
  || (complaint.isStale && !(age(object.lastWarning().last) < duration('20m')))
show: [complaint, complaint.messageField, main, "complaints.find(c, has(c.message))", object.lastWarning()]
follows: [node, parts, references, mentions, owns, controller]
cause: >-
  {{ object.kind == 'IngressController' ? hostedNote('ingress') : '' }}{{ complaint.isStale ? 'Before its spec was last changed,
  its controller reported' : 'Its controller reports' }}{{ has(message) ? ': ' + message : ' a problem' + (has(complaint.reason)
  ? ', with the reason ' + complaint.reason : '') + '.' }}
workaround:
  text: Check the spec of the resource, and the objects and services that the spec refers to. The controller retries automatically.
  commands: oc describe {{ object.target() }} -n {{ object.scope() }}
