format: 1
id: cluster-extension-failing
title: "{{ self }} is not {{ self.kind == 'ClusterCatalog' ? 'served or not up to date' : 'installed as requested' }}"
summary: A cluster extension is not installed as requested, or a cluster catalog is not served
class: symptom
severity: warning
product: olm
match:
  - object: [ClusterExtension.olm.operatorframework.io, ClusterCatalog.olm.operatorframework.io]
    condition: Progressing
    where: condition.reason in ['Retrying', 'Blocked']
follows: [catalogs, mentions]
cause: "OLM v1 is {{ condition.reason.lowerAscii() }}: {{ message }}"
workaround:
  text: >-
    Check the package, channel and version in its spec, its catalog, and the permissions of its service account. While the
    reason is Retrying, OLM retries automatically.
  commands: oc describe {{ self.target() }}
  untested: true
