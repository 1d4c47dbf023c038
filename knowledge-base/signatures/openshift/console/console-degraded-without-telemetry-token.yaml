format: 1
id: console-degraded-without-telemetry-token
title: The console operator is degraded because the pull secret has no entry for cloud.openshift.com
class: bug
severity: warning
product: openshift
affected: ">=4.16 <4.23"
fixed_in: ["4.18.52 inferred", "4.19.42 inferred", "4.20.32 inferred", "4.21.27 inferred", "4.22.8 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: console
    says: failed to parse 'cloud.openshift.com' field from pull-secret
subjects:
  - self
  - ref('Console.operator.openshift.io', '', 'cluster')
cause: >-
  That entry is only for telemetry, and disconnected clusters normally do not have it. But while the Deployment telemeter-client
  is available, the operator treats the missing entry as an error, and stops updating the console's configuration.
workaround:
  text: >-
    Update to a fixed release. Until then, find out why telemeter-client runs without that entry. When telemeter-client is not
    running, the operator does not read the pull secret. This is inferred from the code.
  commands:
    - oc get deployment telemeter-client -n openshift-monitoring
  untested: true
refs:
  - OCPBUGS-87348
  # The backport to 4.22 carries both of these.
  - OCPBUGS-97828
  - OCPBUGS-97829
  - OCPBUGS-98985
  - OCPBUGS-98986
  - OCPBUGS-98987
  - OCPBUGS-98988
  - https://github.com/openshift/console-operator/pull/1173
  - https://github.com/openshift/console-operator/pull/1183
  - https://github.com/openshift/console-operator/pull/1190
  - https://github.com/openshift/console-operator/pull/1191
  - https://github.com/openshift/console-operator/pull/1192
  - https://github.com/openshift/console-operator/pull/1193
source:
  wording: openshift/console-operator@ccfd71ac12:pkg/console/telemetry/telemetry.go
  introduced_by: openshift/console-operator@ccfd71ac12
  fixed_by:
    - openshift/console-operator@58e10b0ac1
    - openshift/console-operator@28918e0597
    - openshift/console-operator@47f72c1d16
    - openshift/console-operator@f7ad8207e0
    - openshift/console-operator@0eb1db361b
    - openshift/console-operator@4c5d36a674
