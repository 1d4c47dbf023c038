format: 1
id: reconcile-keeps-failing
title: "{{ log.pod.workloadName() }} is running, but the same reconcile keeps failing"
summary: A controller is running, but the same reconcile keeps failing
class: symptom
severity: warning
product: kubernetes
fallback: true
match:
  # As controller-runtime logs it. An error is known by its start, since numbers in it vary.
  - log: 'regex:Reconciler error.*?\berr(?:or)?"?[:=] ?"(?P<error>(?:\\.|[^"\\0-9]){1,120})'
    within: 1h
    # It waits at most 17 minutes between tries, and one that tries more often would have tried since.
    where: >-
      self.pod.isTrue('Ready') && self.minutes >= 3 && self.last - self.first >= duration('10m')
      && age(self.last) < duration(self.minutes > 12 ? '6m' : '18m') && !self.text.contains('the object has been modified')
# A cluster operator says for itself when such an error matters.
info_if: list('ClusterOperator.config.openshift.io').gatheredOnly().exists(o, o.status.relatedObjects.exists(r, r.name == log.namespace))
during: [install, update]
follows: mentions
cause: >-
  The controller cannot reconcile a resource that it manages. Its pod is ready, so there may be no other sign of the problem.
  The reconcile still fails with: {{ log.text.extract('Reconciler error.*?\\berr(?:or)?"?[:=]
  ?"((?:\\\\.|[^"\\\\])+)').orValue(error).replace('\\"', '"') }}
workaround:
  text: >-
    Check the spec of the resource that the controller is reconciling, and the objects that the spec refers to. The controller
    retries automatically.
  commands: oc logs {{ log.pod.name }} -c {{ log.container }} -n {{ log.namespace }} --tail=100
