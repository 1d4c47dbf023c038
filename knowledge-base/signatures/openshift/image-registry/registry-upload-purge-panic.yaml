format: 1
id: registry-upload-purge-panic
title: The image registry crashes while it purges old uploads from S3 storage
class: bug
severity: warning
product: openshift
affected: ">=4.14 <4.18"
fixed_in: ["4.16.48", "4.17.38", "4.18.1"]
match:
  - panic: ["index out of range [0] with length 0", storage.getOutstandingUploads, driver/s3-aws.]
    namespace: openshift-image-registry
    pod: image-registry-*
cause: >-
  Some S3-compatible stores list an empty directory, such as _uploads/, as an object. The registry treats it as a file without a
  name, and panics. The purge starts within an hour of each start, so the crash repeats.
workaround:
  text: Update to a fixed release, which skips such entries.
  commands: oc get pods -n openshift-image-registry
  untested: true
refs:
  - OCPBUGS-39108
  - OCPBUGS-60090
  - OCPBUGS-60183
  - https://github.com/openshift/image-registry/pull/414
source:
  wording:
    - openshift/image-registry@4498bed2ff:vendor/github.com/distribution/distribution/v3/registry/storage/purgeuploads.go
    - openshift/image-registry@4498bed2ff:vendor/github.com/distribution/distribution/v3/registry/storage/driver/s3-aws/s3.go
  introduced_by: openshift/image-registry@03416247c9
  fixed_by:
    - openshift/image-registry@ececddac71
    - openshift/image-registry@4498bed2ff
    - openshift/image-registry@072c544c1e
