format: 1
id: bare-metal-empty-ironic-url
title: Boot images for bare metal hosts are not built because Ironic's address is empty
class: bug
severity: warning
product: openshift
affected: ">=4.16 <4.23"
fixed_in: ["4.21.23 inferred", "4.22.2 inferred"]
match:
  - object: Infrastructure.config.openshift.io
    name: cluster
    where: entries(self.status.platformStatus).exists(e, e.key != 'type' && e.value.apiServerInternalIPs == [])
  - object: PreprovisioningImage.metal3.io
    as: image
    says: ironicBaseURL is required
    generic: true
# An image has the name of its host.
subjects:
  - image
  - "[ref('BareMetalHost.metal3.io', image.namespace, image.name)].filter(h, h.status.errorMessage.contains('ironicBaseURL'))"
group_by: cluster
show: condition
cause: >-
  When hosts reach Ironic through its proxy, the operator gives them the API's virtual IPs, or otherwise the address of the
  metal3 pod. In this cluster apiServerInternalIPs is an empty list. The operator does not fall back in that case, so the
  address is empty.
workaround:
  text: Update to a fixed release, which uses the address of the metal3 pod.
  commands: oc get preprovisioningimages -A
  untested: true
refs:
  - OCPBUGS-85824
  - OCPBUGS-86226
  - OCPBUGS-88481
  - https://github.com/openshift/cluster-baremetal-operator/pull/603
source:
  wording:
    - openshift/image-customization-controller@eacc65f2ff:pkg/ignition/builder.go
    - openshift/cluster-baremetal-operator@b0c515343d:provisioning/utils.go
  introduced_by: openshift/cluster-baremetal-operator@82df158cd2
  fixed_by:
    - openshift/cluster-baremetal-operator@6a7e66f3ed
    - openshift/cluster-baremetal-operator@b0c515343d
    - openshift/cluster-baremetal-operator@13af370f52
