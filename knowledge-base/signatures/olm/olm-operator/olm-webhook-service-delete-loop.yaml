format: 1
id: olm-webhook-service-delete-loop
title: A CSV keeps failing while OLM replaces its webhook Service {{ service }}
summary: A CSV keeps failing while OLM replaces its webhook Service
class: bug
severity: warning
confidence: likely
product: olm
merged:
  - {branch: '4.8', ref: BZ-2073963}
  - {branch: '4.9', ref: BZ-2073967}
  - {branch: '4.10', ref: BZ-2070131}
match:
  - any:
      - object: ClusterServiceVersion.operators.coreos.com
        at: status.message
        says: &failure regex:could not delete existing service (?P<service>[a-z0-9-]+)
        where: "!self.isCopy()"
      - log: *failure
        namespace: openshift-operator-lifecycle-manager
        pod: olm-operator-*
  - where: "!inRange(cluster.version, '>=4.12')"
subjects: "has(clusterServiceVersion) ? clusterServiceVersion.withCsvWaiters() : log.pod"
group_by: "{{ service }}"
cause: >-
  OLM deletes a webhook's Service before it creates it anew, and checks the wrong variable for the result, so
  it reports a failure that did not happen. A deletion that really fails reads the same.
workaround:
  text: >-
    Check that nothing keeps the Service from being deleted. If nothing does, update the cluster to a release
    that has the fix.
  commands: oc get service -A --field-selector metadata.name={{ service }}
  untested: true
refs:
  - BZ-2048441
  - https://github.com/operator-framework/operator-lifecycle-manager/commit/e9aef37a1f293bbbf833206f2037a2f36ffe2673
