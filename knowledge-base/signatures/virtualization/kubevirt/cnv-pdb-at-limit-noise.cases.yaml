format: 1
cases:
  - name: the budget of a VM
    expect: match
    origin: constructed
    alerts:
      - name: PodDisruptionBudgetAtLimit
        labels:
          severity: warning
          namespace: vms
          poddisruptionbudget: kubevirt-disruption-budget-x4k2p
        since: 2h ago
    also: alert-firing
  - name: another budget
    expect: silent
    origin: constructed
    alerts:
      - name: PodDisruptionBudgetAtLimit
        labels:
          severity: warning
          namespace: vms
          poddisruptionbudget: cart
        since: 2h ago
    also: alert-firing
