format: 1
id: storage-stale-detector-condition
title: The storage operator stays unavailable because of a condition left over from before 4.16
class: bug
severity: critical
product: openshift
affected: ">=4.16 <4.19"
fixed_in: ["4.16.38 inferred", "4.17.21 inferred", "4.18.4 inferred", "4.19.0 inferred"]
match:
  - object: ClusterOperator.config.openshift.io
    name: storage
    condition: Available=False
    says: "VSphereProblemDetectorDeploymentControllerAvailable: Waiting for Deployment"
    generic: true
  - object: Deployment.apps
    namespace: openshift-cluster-storage-operator
    name: vsphere-problem-detector-operator
    where: self.status.availableReplicas > 0
cause: >-
  From 4.16, the operator no longer updates the condition VSphereProblemDetectorDeploymentControllerAvailable, but does not
  remove it. It was False when the old operator stopped, and still makes storage unavailable, although the problem detector is
  running.
workaround:
  text: Update to a fixed release, which removes the condition from the Storage resource.
  commands: oc get storage.operator.openshift.io cluster -o yaml
  untested: true
refs:
  - OCPBUGS-50668
  - OCPBUGS-51320
  - OCPBUGS-52222
  - OCPBUGS-52353
  - https://github.com/openshift/cluster-storage-operator/pull/556
source:
  wording:
    - openshift/cluster-storage-operator@65d0644411:pkg/operator/operator_starter.go
    - openshift/cluster-storage-operator@0669fc4b2b:vendor/github.com/openshift/library-go/pkg/operator/deploymentcontroller/deployment_controller.go
  introduced_by: openshift/cluster-storage-operator@7e85c80ee1
  fixed_by:
    - openshift/cluster-storage-operator@a20a39c2bf
    - openshift/cluster-storage-operator@65d0644411
    - openshift/cluster-storage-operator@e4b8dceaf1
    - openshift/cluster-storage-operator@f3cf5ff2dc
