format: 1
id: update-still-under-way
title: "{{ cluster.installing ? 'The installation of' : 'The update to' }} {{ self.status.desired.version }} has not finished"
summary: The installation or an earlier update has not finished
class: misconfiguration
severity: warning
product: openshift
only_for: preflight
match:
  - object: ClusterVersion.config.openshift.io
    where: cluster.installing || cluster.updating
show: self.status.history.first().state
blocks_update: isMinorUpdate() && minorOf(cluster.target) > minorOf(self.status.desired.version)
risks_update: true
cause: Some parts of the cluster do not run that release yet, and a new target would make them skip it.
workaround:
  text: Let it finish first. If it is stuck, `mgtriage analyze` shows why.
  commands: oc adm upgrade
