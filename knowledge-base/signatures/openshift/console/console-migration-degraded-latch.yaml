format: 1
id: console-migration-degraded-latch
title: The console operator stays degraded because of an old error from its storage version migration
class: bug
severity: warning
product: openshift
affected: ">=4.20.3 <4.21"
fixed_in: ["4.20.11 inferred", "4.21.0 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: console
    condition: Degraded=True
    says: "StorageVersionMigrationDegraded: "
    # With a second complaint, the operator would be degraded without this bug too.
    where: age(condition.lastTransitionTime) > duration('30m') && size(message.extractAll('(?m)^(\\w+Degraded):').distinct()) == 1
  - not:
      - log:
          - Failed to check CRD storedVersions
          - Failed to get ConsolePlugin CRD
          - Failed to delete StorageVersionMigration
          - Failed to patch ConsolePlugin CRD status
        namespace: openshift-console-operator
        within: 30m
subjects:
  - self
  - ref('Console.operator.openshift.io', '', 'cluster')
cause: >-
  The controller sets StorageVersionMigrationDegraded when one API request fails, and never clears it. The operator's log does
  not show the error in the last 30 minutes, so the condition is stale.
workaround:
  text: >-
    Update to a fixed release, which clears the condition. Restarting the operator does not clear it, because the condition is
    stored in the Console object.
  commands:
    - oc get consoles.operator.openshift.io cluster -o yaml
  untested: true
refs:
  - OCPBUGS-65880
  - OCPBUGS-69960
  - https://github.com/openshift/console-operator/pull/1071
  - https://github.com/openshift/console-operator/pull/1085
source:
  wording: openshift/console-operator@cdbc995ad9:pkg/console/controllers/storageversionmigration/controller.go
  introduced_by: openshift/console-operator@cdbc995ad9
  fixed_by:
    - openshift/console-operator@e91982aa7e
    - openshift/console-operator@ac81d030ea
  unchecked: The bound 4.20.3 is inferred from the date of the merge.
