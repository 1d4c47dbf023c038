format: 1
id: whereabouts-controller-program-missing
title: whereabouts-controller cannot start because the program is missing from its image
class: bug
severity: warning
product: openshift
affected: ">=4.18.19 <4.19"
fixed_in: "4.18.22"
match:
  - object: Pod
    namespace: openshift-multus
    name: whereabouts-controller-*
    says: 'regex:/usr/src/whereabouts/bin/node-slice-controller.*(?:not found|[Nn]o such file)'
critical_if: has(cluster.updatingTo)
cause: >-
  When an additional network uses Whereabouts, the network operator deploys whereabouts-controller. This release's Whereabouts
  image was built without its program, node-slice-controller. The Deployment never becomes available, so the network operator
  cannot finish an update.
workaround:
  text: >-
    Update to a release with the fix. Choose 4.18.24 or later, because in earlier releases another bug in the same Deployment
    (OCPBUGS-60795) blocks the update too.
  commands:
    - oc describe pod {{ self.name }} -n openshift-multus
  untested: true
refs:
  - OCPBUGS-58360
  - https://issues.redhat.com/browse/CORENET-6189
  - https://github.com/openshift/whereabouts-cni/pull/373
  - https://github.com/openshift/cincinnati-graph-data/blob/731d04247cc1f01bbeb4806755d80537d834c61d/blocked-edges/4.18.21-WhereaboutsControllerCreateContainerError.yaml
source:
  wording:
    - openshift/cluster-network-operator@90a296e513:bindata/network/multus/multus.yaml
    - containers/crun@ba38286f7d:src/libcrun/utils.c
  introduced_by: openshift/cluster-network-operator@90a296e513
  fixed_by: openshift/whereabouts-cni@8490301833
  unchecked: >-
    The published risk names every 4.18 before 4.18.22, but the Deployment was merged only for 4.18.19. The error text
    is that of the runtimes, not from a report.
