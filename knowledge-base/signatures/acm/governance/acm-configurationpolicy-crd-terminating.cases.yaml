format: 1
cases:
  - name: the CRD is terminating
    expect: match
    origin: constructed
    objects:
      - kind: Policy.policy.open-cluster-management.io
        name: edge-1/policies.limits
        status:
          compliant: NonCompliant
          details:
            - history:
                - message: >-
                    NonCompliant; template-error; Failed to create policy template: create not allowed while custom
                    resource definition is terminating
      - kind: CustomResourceDefinition.apiextensions.k8s.io
        name: configurationpolicies.policy.open-cluster-management.io
        metadata: {deletionTimestamp: 2h ago}
    mentions: -n edge-1
  - name: only history
    expect: silent
    origin: constructed
    objects:
      - kind: Policy.policy.open-cluster-management.io
        name: edge-1/policies.limits
        status:
          compliant: NonCompliant
          details:
            - history:
                - message: >-
                    NonCompliant; template-error; Failed to create policy template: create not allowed while custom
                    resource definition is terminating
      - kind: CustomResourceDefinition.apiextensions.k8s.io
        name: configurationpolicies.policy.open-cluster-management.io
