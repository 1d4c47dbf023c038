format: 1
id: release-not-accepted
title: The requested update to {{ self.spec.desiredUpdate.version.orValue('another release') }} was not accepted
summary: The requested update was not accepted
class: symptom
severity: critical
product: openshift
match:
  - object: ClusterVersion.config.openshift.io
    condition: ReleaseAccepted=False
    where: "!self.isTrue('Failing') && !message.contains('cluster version overrides')"
follows: [mentions]
cause: The update has not started, and the cluster stays on {{ cluster.version }}. {{ message }}
workaround:
  text: >-
    Fix the problem that this check reports, or cancel the update request. Forcing the update skips these checks, and is rarely
    the right solution.
  commands: oc adm upgrade
  untested: true
