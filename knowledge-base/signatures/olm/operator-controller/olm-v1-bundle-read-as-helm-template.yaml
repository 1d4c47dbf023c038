format: 1
id: olm-v1-bundle-read-as-helm-template
title: OLM v1 cannot install an extension, because it reads the bundle's manifests as Helm templates
class: bug
severity: warning
product: olm
affected: "4.18"
fixed_in: ["4.18.17 inferred", "4.19.0 inferred"]
match:
  - any:
      - object: ClusterExtension.olm.operatorframework.io
        says: &error >-
          regex:(?:parse error (?:at|in) \(|template: )/?object-[0-9a-f]{16}\.json
      # The must-gather of 4.18 has no ClusterExtensions, but has this log.
      - log: *error
        namespace: openshift-operator-controller
        within: 1h
subjects: "has(clusterExtension) ? clusterExtension : log.pod"
group_by: cluster
cause: >-
  OLM v1 turns the bundle into a Helm chart, with each manifest as a template. A manifest that contains double braces for
  another program, as alert rules do, is then run as a template and fails.
workaround:
  text: >-
    Update the cluster. Until then, install this operator with a Subscription, because OLM Classic does not use Helm.
    This is inferred from the code.
  commands: oc get clusterextensions -o yaml
  untested: true
refs:
  - OCPBUGS-56569
  - OCPBUGS-56045
  - https://github.com/openshift/operator-framework-operator-controller/pull/354
source:
  wording:
    - openshift/operator-framework-operator-controller@6c8c9d5bed:internal/rukpak/convert/registryv1.go
    - openshift/operator-framework-operator-controller@6c8c9d5bed:vendor/helm.sh/helm/v3/pkg/engine/engine.go
  fixed_by:
    - openshift/operator-framework-operator-controller@e2fbd80ae9
    - openshift/operator-framework-operator-controller@fbfe79944f
