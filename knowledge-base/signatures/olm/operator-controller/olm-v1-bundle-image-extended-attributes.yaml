format: 1
id: olm-v1-bundle-image-extended-attributes
title: OLM v1 cannot unpack an image whose files have extended attributes
class: bug
severity: warning
product: olm
affected: "4.18"
fixed_in: ["4.18.4", "4.19.0 inferred"]
match:
  - any:
      - object: ClusterExtension.olm.operatorframework.io
        says: &error >-
          error applying layer<...>failed to setxattr
      # The must-gather of 4.18 has no ClusterExtensions, but has this log.
      - log: *error
        namespace: openshift-operator-controller
        within: 1h
subjects: "has(clusterExtension) ? clusterExtension : log.pod"
group_by: cluster
cause: >-
  OLM v1 unpacks the bundle's image as a non-root user, and tries to keep each file's extended attributes. That user is not
  allowed to set restricted attributes, such as security.capability.
workaround:
  text: Update the cluster, or rebuild the image without extended attributes.
  commands: oc get clusterextensions -o yaml
  untested: true
refs:
  - OCPBUGS-52173
  - https://github.com/openshift/operator-framework-operator-controller/pull/281
source:
  wording:
    - openshift/operator-framework-operator-controller@7f28e1ef78:internal/rukpak/source/containers_image.go
    - openshift/operator-framework-operator-controller@7f28e1ef78:vendor/github.com/containerd/containerd/archive/tar.go
  fixed_by:
    - openshift/operator-framework-operator-controller@a9654794f4
    - openshift/operator-framework-operator-controller@9e2f28c815
