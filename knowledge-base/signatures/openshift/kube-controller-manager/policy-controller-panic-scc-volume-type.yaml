format: 1
id: policy-controller-panic-scc-volume-type
title: cluster-policy-controller crashes on an SCC that has an unknown volume type
class: bug
severity: critical
product: control-plane
affected: ">=4.11 <4.20"
fixed_in: "4.20.0"
match:
  - panic: ["unknown volume type: ", psalabelsyncer.convert_volumes]
    namespace: openshift-kube-controller-manager
    container: cluster-policy-controller
cause: >-
  The controller converts each SCC that a service account can use to a pod security level. It panics on an unknown entry in the
  SCC's volumes list, for example a misspelled one. The panic message shows that entry.
workaround:
  text: Find the SCC that has that entry in its volumes list, and correct or remove the entry. The entries are case-sensitive.
  commands:
    - oc get scc -o custom-columns=NAME:.metadata.name,VOLUMES:.volumes
  untested: true
refs:
  - OCPBUGS-57191
  - OCPBUGS-62053
  - https://github.com/openshift/cluster-policy-controller/pull/167
  - https://github.com/openshift/cluster-policy-controller/pull/168
  - https://github.com/openshift/lightspeed-rag-content/blob/05480d994e5cdc638389da51ef1f7a8cd05e701d/ocp-product-docs-plaintext/4.20/release_notes/ocp-4-20-release-notes.txt
source:
  wording: openshift/cluster-policy-controller@fd6bc8bf8e:pkg/psalabelsyncer/scctopsamapping.go
  introduced_by: openshift/cluster-policy-controller@fd6bc8bf8e
  fixed_by:
    - openshift/cluster-policy-controller@5c0dd7a1b3
    - openshift/cluster-policy-controller@47c7831032
