format: 1
cases:
  - name: too many are unhealthy
    expect: match
    origin: constructed
    events:
      - about: MachineHealthCheck.machine.openshift.io/openshift-machine-api/workers
        reason: RemediationRestricted
        message: 'Remediation restricted due to exceeded number of unhealthy machines (total: 6, unhealthy: 4, maxUnhealthy:
          40%)'
        count: 12
    mentions: machinehealthcheck workers
  - name: one Machine is replaced
    expect: silent
    origin: constructed
    events:
      - about: Machine.machine.openshift.io/openshift-machine-api/prod-worker-7xk2d
        reason: MachineDeleted
        message: Machine has been remediated by requesting to delete Machine object
        count: 1
        type: Normal
