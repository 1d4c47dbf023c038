format: 1
id: assisted-day2-csr-approval-race
title: An added worker has been in the stage Joined for over an hour
class: bug
severity: warning
confidence: possible
product: mce
match:
  - object: Agent.agent-install.openshift.io
    where: >-
      self.status.role != 'master' && (self.status.progress.currentStage == 'Joined' && age(self.status.progress.stageStartTime)
      >= duration('60m') || self.status.debugInfo.stateInfo.matches('Joined.*(took longer|timed out)'))
  - let:
      installs: >-
        list('AgentClusterInstall.extensions.hive.openshift.io', agent.spec.clusterDeploymentName.namespace.orValue(agent.namespace)).gatheredOnly().filter(i,
        i.spec.clusterDeploymentRef.name.orValue(i.name) == agent.spec.clusterDeploymentName.name)
    where: >-
      (agent.status.kind == 'AddToExistingClusterHost' || agent.status.debugInfo.state == 'added-to-existing-cluster'
      || installs.exists(i, i.isTrue('Completed') || i.status.debugInfo.state in ['adding-hosts', 'installed']))
      && !ref('Node', '', agent.spec.hostname.orValue(agent.status.inventory.hostname)).isLost()
  - log: inspection has to be disabled for HardwareDetailsAnnotation
    pod: assisted-service*
    as: refused
    optional: true
    generic: true
  - where: "!has(refused)"
since: agent.status.progress.stageStartTime
cause: >-
  Once a Node exists, assisted-service approves only its serving certificate requests, and a client request that
  is still open stays so. The Agent then times out although the node is Ready. The hub's data does not show the
  spoke's side, so this needs checking there.
workaround:
  text: >-
    On the spoke cluster, see whether the node is Ready and its client certificate request was left unapproved.
  commands: oc get nodes,csr
  untested: true
fix: >-
  The fix was merged into the branch release-ocm-2.16 of assisted-service (OCPBUGS-68355), which is numbered after
  ACM, not after the engine. No source names a release.
refs:
  - OCPBUGS-68355
  - https://github.com/openshift/assisted-service/commit/394af22fc6db078dbfb30ed65078c32cde9eefe2
