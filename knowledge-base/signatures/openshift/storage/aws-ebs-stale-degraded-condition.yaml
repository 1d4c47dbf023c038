format: 1
id: aws-ebs-stale-degraded-condition
title: The storage operator stays degraded because of an AWS EBS condition left over from before 4.16
class: bug
severity: warning
product: openshift
affected: ">=4.16 <4.20"
fixed_in: ["4.16.47 inferred", "4.17.38 inferred", "4.18.23 inferred", "4.19.9 inferred", "4.20.0 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: storage
    condition: Degraded=True
    says: "AWSEBSDriverConditionalStaticResourcesControllerDegraded:"
    # Up to 4.15 the controller runs, and its error is a current one.
    where: self.status.versions.exists(v, v.name == 'operator' && inRange(v.version, '>=4.16'))
    generic: true
cause: >-
  The controller that wrote this error was removed in 4.16, but its condition stays in the ClusterCSIDriver. Nothing
  updates it now, so it shows an error from before that update.
workaround:
  text: Update to a fixed release, which removes the condition. Its lastTransitionTime shows how old the error is.
  commands: oc get clustercsidriver ebs.csi.aws.com -o yaml
  untested: true
refs:
  - OCPBUGS-57395
  - OCPBUGS-59893
  - OCPBUGS-60203
  - OCPBUGS-60470
  - OCPBUGS-59606
  - https://github.com/openshift/csi-operator/pull/406
source:
  wording: openshift/csi-operator@2b95fb4e93:pkg/driver/aws-ebs/aws_ebs.go
  introduced_by: openshift/csi-operator@61bf62c557
  fixed_by:
    - openshift/csi-operator@2b95fb4e93
    - openshift/csi-operator@e5d84763b3
    - openshift/csi-operator@ff513d371d
    - openshift/csi-operator@04dca0ed13
    - openshift/csi-operator@46de5a967a
