format: 1
cases:
  - name: the CRD is terminating
    expect: match
    origin: constructed
    objects: &stuck
      - &policy
        kind: Policy.policy.open-cluster-management.io
        name: edge-1/policies.limits
        status:
          compliant: NonCompliant
          details: &refused
            - history:
                - message: &refusal >-
                    NonCompliant; template-error; Failed to create policy template: create not allowed while custom
                    resource definition is terminating
      - &terminating
        kind: CustomResourceDefinition.apiextensions.k8s.io
        name: configurationpolicies.policy.open-cluster-management.io
        metadata: {deletionTimestamp: 2h ago}
    mentions: -n edge-1
  - name: a release that should have cleared the finalizers
    expect: match
    origin: constructed
    operators: {open-cluster-management/advanced-cluster-management: 2.10.3}
    objects: *stuck
    confidence: likely
    mentions: cleanup did not finish
  - name: only an event shows the refusal
    expect: match
    origin: constructed
    objects: [*terminating]
    events:
      - {about: Policy.policy.open-cluster-management.io/edge-1/policies.limits, reason: PolicyTemplateSync, message: *refusal, last: 2m ago}
  - name: the CRD of another template is the one that is terminating
    expect: silent
    origin: constructed
    objects:
      - *policy
      - {kind: CustomResourceDefinition.apiextensions.k8s.io, name: configurationpolicies.policy.open-cluster-management.io}
  - name: the policy has recovered
    expect: silent
    origin: constructed
    objects:
      - {kind: Policy.policy.open-cluster-management.io, name: edge-1/policies.limits, status: {compliant: Compliant, details: *refused}}
      - *terminating
  - name: an ordinary violation
    expect: silent
    origin: constructed
    objects:
      - kind: Policy.policy.open-cluster-management.io
        name: edge-1/policies.limits
        status: {compliant: NonCompliant, details: [{history: [{message: "NonCompliant; violation - limitranges not found"}]}]}
      - *terminating
  - name: a release without the finalizer
    expect: silent
    origin: constructed
    operators: {open-cluster-management/advanced-cluster-management: 2.5.4}
    objects: *stuck
