format: 1
id: gcp-hyperdisk-resize-iops
title: A Hyperdisk volume cannot be expanded because the driver does not raise its IOPS
class: bug
severity: warning
product: openshift
affected: "<4.20"
fixed_in: ["4.18.34 inferred", "4.19.22", "4.20.0"]
match:
  # The claim's events are in the user's namespace, which is not gathered.
  - log: ControllerExpandVolume failed to resize disk<...>Requested provisioned IOPS cannot be smaller than <iops>
    namespace: openshift-cluster-csi-drivers
    pod: gcp-pd-csi-driver-controller-*
cause: >-
  Google Cloud requires more IOPS for the new size than the disk has, for example when a hyperdisk-balanced volume under 6 GiB
  is expanded. The driver changes only the size, so the request is rejected.
workaround:
  text: >-
    Update to a fixed release, which raises the IOPS together with the size. Until then, create new hyperdisk-balanced
    volumes with at least 6 GiB.
  commands: oc get events -A --field-selector reason=VolumeResizeFailed
  untested: true
refs:
  - OCPBUGS-62117
  - OCPBUGS-62116
  - OCPBUGS-44772
  - https://github.com/kubernetes-sigs/gcp-compute-persistent-disk-csi-driver/pull/2054
  - https://github.com/kubernetes-sigs/gcp-compute-persistent-disk-csi-driver/issues/1816
source:
  wording: openshift/gcp-pd-csi-driver@9d79184793:pkg/gce-pd-csi-driver/controller.go
  fixed_by:
    - openshift/gcp-pd-csi-driver@500ab5d31a
    - openshift/gcp-pd-csi-driver@7662e2b2c0
    - openshift/gcp-pd-csi-driver@9d79184793
  unchecked: The second half of the wording is Google Cloud's, and was taken from the driver's issue 1816.
