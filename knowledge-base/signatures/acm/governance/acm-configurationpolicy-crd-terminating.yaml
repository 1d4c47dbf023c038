format: 1
id: acm-configurationpolicy-crd-terminating
title: Policies cannot be applied, because the ConfigurationPolicy CRD is stuck in Terminating
class: bug
severity: warning
confidence: likely
product: acm
# The finalizer came with pruning in 2.6. No release is ruled out as fixed, because the clean-up has failed again
# since its fix, and the documentation of 2.12 still lists the problem.
affected: ">=2.6"
match:
  - any:
      - object: Policy.policy.open-cluster-management.io
        says: &refusal >-
          Failed to create policy template: create not allowed while custom resource definition is terminating
        where: self.status.compliant != 'Compliant'
      - event: *refusal
  - object: CustomResourceDefinition.apiextensions.k8s.io
    name: configurationpolicies.policy.open-cluster-management.io
    as: crd
    where: self.isDeleting()
subjects: [policy, event.object, crd]
group_by: cluster
cause: >-
  The policy add-on was removed from the managed cluster while ConfigurationPolicies still had finalizers. No controller is left
  to remove the finalizers, so the CRD cannot be deleted. Until it is, no new ConfigurationPolicy can be created.
workaround:
  text: On the managed cluster, remove the pruning finalizer from each ConfigurationPolicy in its cluster namespace.
  commands:
    - >-
      oc get configurationpolicy -n {{ policy.namespace.orValue(event.namespace) }} -o
      custom-columns=NAME:.metadata.name,FINALIZERS:.metadata.finalizers
    - >-
      oc get configurationpolicy POLICY -n {{ policy.namespace.orValue(event.namespace) }} -o yaml >
      configurationpolicy-POLICY.yaml
    - >-
      oc patch configurationpolicy POLICY -n {{ policy.namespace.orValue(event.namespace) }} --type=json -p
      '[{"op":"test","path":"/metadata/finalizers/0","value":"policy.open-cluster-management.io/delete-related-objects"},{"op":"remove","path":"/metadata/finalizers/0"}]'
  fill_in: POLICY
  despite: operator-at-work
  risk: Objects that those policies would have pruned are not deleted.
fix: >-
  Since February 2023, in the 2.7 branch and in 2.8 and later, the add-on removes these finalizers before it is removed. On such
  a release, find out why that cleanup did not finish.
refs:
  - ACM-2923
  - ACM-3233
  - https://github.com/stolostron/rhacm-docs/blob/2.12_stage/release_notes/known_issues_governance.adoc
source:
  wording:
    - stolostron/governance-policy-framework-addon@4d22fb59d4:controllers/templatesync/template_sync.go
    - stolostron/rhacm-docs@bde9bc9f6c:release_notes/known_issues_governance.adoc
  introduced_by: stolostron/config-policy-controller@b65d785896
  fixed_by:
    - stolostron/config-policy-controller@5ea3546b34
    - stolostron/config-policy-controller@817f8cc8d9
    - stolostron/config-policy-controller@5edfae6a1b
  unchecked: No source says which release of 2.7 took the fix, and the documentation after 2.12 was not available.
