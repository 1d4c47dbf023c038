format: 1
cases:
  - name: a dependency on an OperatorPolicy
    expect: match
    origin: constructed
    objects:
      - kind: Pod
        name: open-cluster-management-agent-addon/governance-policy-framework-6f7d9c8b5-x2k4q
        status:
          phase: Running
          containerStatuses:
            - name: governance-policy-framework-addon
              restartCount: 14
              state: {waiting: {reason: CrashLoopBackOff}}
      - kind: Policy.policy.open-cluster-management.io
        name: edge-1/policies.logging
        spec:
          policy-templates:
            - extraDependencies: [{kind: OperatorPolicy, name: install-logging, compliance: Compliant}]
    operators: {open-cluster-management/advanced-cluster-management: 2.10.2}
    mentions: policies.logging
    also: pod-crash-looping
  - name: another kind of dependency
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: open-cluster-management-agent-addon/governance-policy-framework-6f7d9c8b5-x2k4q
        status:
          phase: Running
          containerStatuses:
            - name: governance-policy-framework-addon
              restartCount: 14
              state: {waiting: {reason: CrashLoopBackOff}}
      - kind: Policy.policy.open-cluster-management.io
        name: edge-1/policies.logging
        spec:
          policy-templates:
            - extraDependencies: [{kind: ConfigurationPolicy, name: install-logging, compliance: Compliant}]
    operators: {open-cluster-management/advanced-cluster-management: 2.10.2}
    also: pod-crash-looping
  - name: it cannot reach the hub
    expect: silent
    origin: constructed
    objects:
      - kind: Pod
        name: open-cluster-management-agent-addon/governance-policy-framework-6f7d9c8b5-x2k4q
        status:
          phase: Running
          containerStatuses:
            - name: governance-policy-framework-addon
              restartCount: 14
              state: {waiting: {reason: CrashLoopBackOff}}
      - kind: Policy.policy.open-cluster-management.io
        name: edge-1/policies.logging
        spec:
          policy-templates:
            - extraDependencies: [{kind: OperatorPolicy, name: install-logging, compliance: Compliant}]
    logs:
      "open-cluster-management-agent-addon/governance-policy-framework-6f7d9c8b5-x2k4q/governance-policy-framework-addon": |
        [2m ago x6] Get "https://api.hub.example.com:6443/api": dial tcp 192.0.2.10:6443: i/o timeout
    also: pod-crash-looping
