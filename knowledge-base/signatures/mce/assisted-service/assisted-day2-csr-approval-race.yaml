format: 1
id: assisted-day2-csr-approval-race
title: An added host stays in the stage Joined, because the hub missed its client CSR
class: bug
severity: warning
confidence: likely
product: mce
# In August 2025 the wait for both requests went into release-ocm-2.12 to 2.15, which are the engine 2.7 to 2.10.
affected: ">=2.7 <2.11"
fixed_in: 2.11.0 inferred
match:
  # Only a host that is added to a cluster has its requests recorded, and only by a release that waits for them.
  - object: Agent.agent-install.openshift.io
    where: >-
      self.status.progress.currentStage == 'Joined' && age(self.status.progress.stageStartTime) >= duration('15m')
      || self.status.debugInfo.stateInfo.matches('Joined.*(took longer|timed out)')
  - where: >-
      agent.status.csrStatus.approvedCSRs.exists(r, r.type == 'serving')
      && !agent.status.csrStatus.approvedCSRs.exists(r, r.type == 'client')
since: agent.status.progress.stageStartTime
cause: >-
  assisted-service marks the host as done only after it has approved both the client and the serving certificate signing request
  (CSR). After the Node exists, it checks only serving CSRs. Here the Node was created first, so the Agent times out after an
  hour even if the node is Ready.
workaround:
  text: On the spoke cluster, check that the node is Ready. No workaround is published, other than to update the hub.
  commands: oc get nodes,csr
  untested: true
refs:
  - OCPBUGS-68355
  - https://github.com/openshift/assisted-service/commit/394af22fc6db078dbfb30ed65078c32cde9eefe2
source:
  wording: openshift/assisted-service@c71c7281d5:internal/controller/controllers/agent_controller.go
  introduced_by:
    - openshift/assisted-service@c71c7281d5
    - openshift/assisted-service@a2ed633ab9
    - openshift/assisted-service@6cf82541c2
    - openshift/assisted-service@74b3bba4cf
  fixed_by: openshift/assisted-service@394af22fc6
  unchecked: No source says which patch releases of 2.7 to 2.9 first had the wait.
