format: 1
id: catalog-content-copied-over-old-content
title: A default catalog rejects its cache, because its pod copied new content over old content
class: bug
severity: warning
confidence: likely
product: olm
affected: "4.15"
fixed_in: ["4.15.10 inferred", "4.16.0 inferred"]
match:
  - log: "cache requires rebuild: cache reports digest as"
    namespace: openshift-marketplace
    container: registry-server
    # A pod that has copied only once began with an empty volume, so the fault is in the image.
    where: >-
      !self.pod.isTrue('Ready') &&
      !self.pod.status.initContainerStatuses.exists(s, s.name == 'extract-content' && s.restartCount == 0)
  # A catalog that was filtered or rebuilt gives the same error for another reason.
  - object: CatalogSource.operators.coreos.com
    namespace: openshift-marketplace
    name: "{{ log.pod.labels['olm.catalogSource'] }}"
    where: >-
      self.name in ['redhat-operators', 'certified-operators', 'community-operators', 'redhat-marketplace']
      && self.spec.image.startsWith('registry.redhat.io/') && has(self.spec.grpcPodConfig.extractContent)
subjects: log.pod.withItsCatalog()
group_by: cluster
cause: >-
  An init container copies the catalog and its cache from the index image into a volume of the pod, and does not empty the
  volume first. When the pod starts again with a newer image, for example after a reboot or hibernation, old and new files are
  mixed. They no longer match the cache, so opm exits.
workaround:
  text: Delete the catalog's pod. OLM creates a new one with an empty volume. The problem can happen again until the cluster is updated.
  commands:
    - oc get pod {{ log.pod.name }} -n openshift-marketplace -o yaml > {{ log.pod.savedAs() }}
    - oc delete pod {{ log.pod.name }} -n openshift-marketplace
  risk: The new pod has to pull the index image before the catalog is served.
refs:
  - OCPBUGS-31842
  - https://github.com/openshift/operator-framework-olm/pull/728
  - https://github.com/crc-org/crc/issues/4109
source:
  wording: openshift/operator-framework-olm@0a14440d66:staging/operator-registry/pkg/cache/json.go
  introduced_by:
    - openshift/operator-framework-olm@5c7d17f5f3
    - operator-framework/operator-marketplace@185dca8927
  fixed_by:
    - openshift/operator-framework-olm@c7c5a73a1a
    - openshift/operator-framework-olm@45572afa9e
  unchecked: >-
    The fix does not quote the error, so the link between them is inferred from its diff and from the public reports.
