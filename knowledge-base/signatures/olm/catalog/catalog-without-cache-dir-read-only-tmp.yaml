format: 1
id: catalog-without-cache-dir-read-only-tmp
title: A catalog with no cacheDir cannot start, because its pod is not allowed to write to /tmp
class: bug
severity: warning
product: olm
affected: "4.20"
fixed_in: ["4.20.10 inferred", "4.21.0 inferred"]
match:
  - log: "mkdir /tmp/opm-serve-cache-<_>: read-only file system"
    container: registry-server
    generic: true
    # Only a pod that OLM built for extractContent serves this folder.
    where: "!self.pod.isTrue('Ready') && self.pod.containers().exists(c, '/extracted-catalog/catalog' in c.args)"
subjects: log.pod.withItsCatalog()
group_by: "{{ log.namespace }}/{{ log.pod.labels['olm.catalogSource'] }}"
cause: >-
  The CatalogSource sets grpcPodConfig.extractContent without a cacheDir, so opm builds a cache in /tmp. OLM gives
  such a pod a read-only root file system and no volume for /tmp.
workaround:
  text: >-
    Update the cluster. Until then, set extractContent.cacheDir if the image contains a cache. If the image can serve the
    catalog itself, remove extractContent instead. Both are inferred from the code.
  commands: oc get catalogsource {{ log.pod.labels['olm.catalogSource'] }} -n {{ log.namespace }} -o yaml
  untested: true
refs:
  - OCPBUGS-62014
  - https://github.com/openshift/operator-framework-olm/pull/1170
source:
  wording: openshift/operator-framework-olm@dd6d22bd02:staging/operator-registry/cmd/opm/serve/serve.go
  introduced_by: openshift/operator-framework-olm@df72caa294
  fixed_by:
    - openshift/operator-framework-olm@4e91c5c96a
    - openshift/operator-framework-olm@8fc22306a8
