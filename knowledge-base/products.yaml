# The products that signatures belong to. In `gather`, {stream}, {version} and {namespace} are the installed product's.
format: 1
products:
  - id: kubernetes
    name: OpenShift
    platform: true
    gather: oc adm must-gather
  - id: openshift
    name: OpenShift
    platform: true
    kinds: ClusterVersion.config.openshift.io
    gather: oc adm must-gather
  - id: olm
    name: OpenShift
    platform: true
    kinds: ClusterServiceVersion.operators.coreos.com
    gather: oc adm must-gather
  - id: acm
    name: ACM
    operators: advanced-cluster-management
    kinds: MultiClusterHub.operator.open-cluster-management.io
    version: list('MultiClusterHub.operator.open-cluster-management.io').map(h, [h.status.desiredVersion, h.status.currentVersion])
    gather: oc adm must-gather --image=registry.redhat.io/rhacm2/acm-must-gather-rhel9:v{stream}
  - id: virtualization
    name: OpenShift Virtualization
    operators: kubevirt-hyperconverged-operator
    kinds: [HyperConverged.hco.kubevirt.io, KubeVirt.kubevirt.io, KubevirtTemplateValidator.ssp.kubevirt.io]
    gather: oc adm must-gather --image=registry.redhat.io/container-native-virtualization/cnv-must-gather-rhel9:v{version}
