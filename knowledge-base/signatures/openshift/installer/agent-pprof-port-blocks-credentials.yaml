format: 1
id: agent-pprof-port-blocks-credentials
title: The cloud credential operator cannot start on the bootstrap machine, because port 6060 is in use
class: bug
severity: critical
# A log bundle does not show which program holds the port.
confidence: likely
product: openshift
affected: "4.17"
fixed_in: ["4.17.3 inferred", "4.18.1"]
match:
  - log: "unable to set up overall controller manager<...>listen tcp :6060: bind: address already in use"
    container: cloud-credential-operator
cause: >-
  In an agent-based installation of early 4.17, assisted-service runs with debug logging, and so opens port 6060 for profiling.
  The cloud credential operator needs the same port on that host. On vSphere, the credentials of the cloud controller manager
  are then not created, no node is initialized, and the installation gets stuck.
workaround:
  text: Create the agent image again with the installer of a fixed release, and install from the new image.
  untested: true
refs:
  - OCPBUGS-42525
  - https://github.com/openshift/assisted-service/pull/6889
  - https://github.com/openshift/assisted-service/pull/6897
  - https://github.com/openshift/lightspeed-rag-content/blob/05480d994e5cdc638389da51ef1f7a8cd05e701d/ocp-product-docs-plaintext/4.18/release_notes/ocp-4-18-release-notes.txt
source:
  wording: openshift/cloud-credential-operator@ba448ac7cb:pkg/cmd/operator/cmd.go
  fixed_by:
    - openshift/assisted-service@194a0fd1ea
    - openshift/assisted-service@b2babb90b4
  unchecked: The message was put together from the code of the operator and of controller-runtime.
