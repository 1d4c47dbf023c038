format: 1
id: openshift-apiserver-import-panic
title: openshift-apiserver panics while it imports an image
class: bug
severity: warning
# Another nil pointer further down in an import would have the same functions in its stack.
confidence: likely
product: control-plane
affected: ">=4.12 <4.19"
fixed_in: ["4.16.35", "4.17.16", "4.18.0 inferred", "4.19.0"]
match:
  - any:
      - panic: [Observed a panic, importer.(*ImageStreamImporter).importFromRepository]
        namespace: openshift-apiserver
      - panic: [Observed a panic, importer.(*ImageStreamImporter).importImages]
        namespace: openshift-apiserver
  # Newer servers write the reason on a line of its own, between the first line and the stack.
  - log: invalid memory address or nil pointer dereference
    namespace: openshift-apiserver
    pod: "{{ panic.pod.name }}"
cause: >-
  When the source registry returns a bad response for one manifest of a manifest list, the server skips the remaining tags of
  that repository. Those tags have neither an image nor an error, and the server uses the image anyway. The import fails.
workaround:
  text: Check the source registry, and import the image again.
  commands:
    - oc get imagestreams -A
  untested: true
refs:
  - OCPBUGS-45861
  - OCPBUGS-48633
  - OCPBUGS-49399
  - OCPBUGS-49656
  - OCPBUGS-35036
  - OCPBUGS-42232
  - OCPBUGS-42724
  - https://github.com/openshift/openshift-apiserver/pull/480
  - https://github.com/openshift/openshift-apiserver/pull/478
  - https://github.com/openshift/openshift-apiserver/pull/483
  - https://github.com/openshift/openshift-apiserver/pull/448
  - https://github.com/openshift/lightspeed-rag-content/blob/05480d994e5cdc638389da51ef1f7a8cd05e701d/ocp-product-docs-plaintext/4.17/release_notes/ocp-4-17-release-notes.txt
source:
  wording: openshift/openshift-apiserver@4eee01adfb:pkg/image/apiserver/importer/importer.go
  introduced_by: openshift/openshift-apiserver@94da954fae
  fixed_by:
    - openshift/openshift-apiserver@db4989b9b8
    - openshift/openshift-apiserver@e50b01ae8d
    - openshift/openshift-apiserver@68161468a1
    - openshift/openshift-apiserver@91879087d0
    - openshift/openshift-apiserver@4eee01adfb
    - openshift/openshift-apiserver@fd7a8bb4b9
    - openshift/openshift-apiserver@775f6a1596
    - openshift/openshift-apiserver@b2216243b6
    - openshift/openshift-apiserver@58f7b42a71
    - openshift/openshift-apiserver@c23c991672
    - openshift/openshift-apiserver@fcee0c265f
    - openshift/openshift-apiserver@026247d611
    - openshift/openshift-apiserver@cbd2b6612a
    - openshift/openshift-apiserver@cd1a4bc861
    - openshift/openshift-apiserver@f09402cfac
