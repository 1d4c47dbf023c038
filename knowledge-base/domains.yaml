# Domains that many clusters share, which `--anonymize` leaves alone. Reports need them in API groups and in links.
format: 1
# Nothing below these is a cluster's domain.
api:
  - cluster.local
  - k8s.io
  - kubernetes.io
  - open-cluster-management.io
  - openshift.io
  - x-k8s.io
# A cluster's domain can lie below these, but they do not name its owner.
public:
  - amazonaws.com
  - aroapp.io
  - compute.internal
  - ec2.internal
  - github.com
  - ibm.com
  - openshift.com
  - openshiftapps.com
  - redhat.com
