format: 1
id: network-node-identity-rc-update-stuck
title: network-node-identity cannot roll out after a 4.14 release candidate
class: bug
severity: critical
product: openshift
match:
  - object: ClusterOperator.config.openshift.io
    name: network
    condition: Progressing=True
    says: network-node-identity/network-node-identity" update is rolling
    generic: true
    where: age(condition.lastTransitionTime) > duration('15m')
  - where: >-
      cluster.history.exists(h, string(h.version).matches('^4[.](14[.]0-rc[.][34]|15[.]0-ec[.]0)$')) && cluster.history.filter(h,
      h.completed).first().version.orValue('-rc').matches('-(rc|ec)|^4[.]13')
fix: >-
  Fixed in 4.14.0-rc.5 and 4.15.0-ec.1. An update that starts from an earlier candidate can still stall.
cause: >-
  The pods ran as root in those builds and run unprivileged in the next ones. The rollout cannot get past that change.
workaround:
  text: Delete the pods so that all of them start afresh.
  commands:
    - oc get pods -n openshift-network-node-identity -o yaml > network-node-identity.yaml
    - oc delete --force=true -n openshift-network-node-identity --all pods
  risk: The node identity webhook is down until the new pods run.
refs:
  - OCPBUGS-20104
  - SDN-4160
  - >-
    https://github.com/openshift/openshift-docs/blob/0203acc386aa7ed0a627f768ca04293f72371a99/release_notes/ocp-4-14-release-notes.adoc
  - >-
    https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.15.0-ec.0-NetworkNodeIdentityWebhookUserConflict.yaml
