format: 1
id: hive-clusterclaim-bad-lifetime
title: A ClusterClaim with an invalid lifetime blocks all ClusterClaims
class: bug
severity: warning
# Hive was part of ACM itself until 2.5, so every release of the multicluster engine has the fix.
product: acm
affected: ">=2.1 <2.5"
fixed_in: 2.5.0 inferred
match:
  - any:
      - object: ClusterClaim.hive.openshift.io
        where: >-
          has(self.spec.lifetime) && !string(self.spec.lifetime).matches('^[+-]?(0|([0-9.]+(ns|us|µs|ms|s|m|h))+)$')
      - log: "ClusterClaimSpec.Lifetime: unmarshalerDecoder: time: unknown unit"
group_by: cluster
cause: >-
  spec.lifetime must be a Go duration, whose largest unit is the hour. While one ClusterClaim has an invalid value, such as 1w,
  Hive cannot decode the list of ClusterClaims and processes none of them.
workaround:
  text: Correct the lifetime of the invalid ClusterClaim, or delete it if it has no cluster yet. The other ClusterClaims are then processed.
  commands:
    - >-
      oc get clusterclaims.hive.openshift.io -A -o
      custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,LIFETIME:.spec.lifetime
    - >-
      oc get clusterclaims.hive.openshift.io {{ clusterClaim.name }} -n {{ clusterClaim.namespace }} -o yaml > {{
      clusterClaim.namespace }}-{{ clusterClaim.name }}.yaml
    - oc delete clusterclaims.hive.openshift.io {{ clusterClaim.name }} -n {{ clusterClaim.namespace }}
  risk: A cluster that is already assigned to the ClusterClaim is destroyed with it.
fix: The fix only rejects new invalid lifetimes. A ClusterClaim that already has one must still be corrected.
refs:
  - BZ-2050332
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/clusters/release_notes/mce_known_issues.adoc
source:
  wording: stolostron/rhacm-docs@bde9bc9f6c:clusters/release_notes/mce_known_issues.adoc
  introduced_by: openshift/hive@e29ad85c1e
  fixed_by: openshift/hive@665b268161
  unchecked: Hive's branch for ACM 2.4 was not available, so a backport to it cannot be ruled out.
