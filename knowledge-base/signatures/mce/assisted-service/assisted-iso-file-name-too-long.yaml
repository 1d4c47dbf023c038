format: 1
id: assisted-iso-file-name-too-long
title: "{{ bareMetalHost.name }} cannot be provisioned, because the name of its ISO is too long"
summary: A host cannot be provisioned, because the name of its ISO is too long
class: bug
severity: warning
product: openshift
affected:
  - <4.8.18
  - '>=4.9.0 <4.9.7'
fixed_in: [4.8.18, 4.9.7]
match:
  - object: BareMetalHost.metal3.io
    at: status.errorMessage
    says: Image provisioning failed:<...>[Errno 36] File name too long
    where: "'infraenvs.agent-install.openshift.io' in self.labels"
cause: >-
  In the affected releases, the discovery image does not come from the image service, and its name is longer than the maximum
  length of a file name.
workaround:
  text: Update OpenShift on the hub.
refs:
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/clusters/release_notes/mce_known_issues.adoc
source:
  wording: stolostron/rhacm-docs@bde9bc9f6c:clusters/release_notes/mce_known_issues.adoc
  unchecked: The documentation gives the releases, but names no tracker id or commit.
