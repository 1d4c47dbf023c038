format: 1
cases:
  - name: in the log
    expect: match
    origin: constructed
    logs:
      multicluster-engine/multicluster-engine-operator-6f7d9c8b5-x2k4q/backplane-operator: |
        [2m ago x6] ERROR Reconciler error {"error": "networkpolicies.networking.k8s.io \"hypershift-addon-manager-network-policy\" is forbidden: User \"system:serviceaccount:multicluster-engine:multicluster-engine-operator\" cannot patch resource \"networkpolicies\" in API group \"networking.k8s.io\""}
    mentions: may not patch
  - name: another verb
    expect: silent
    origin: constructed
    logs:
      multicluster-engine/multicluster-engine-operator-6f7d9c8b5-x2k4q/backplane-operator: |
        [2m ago x6] networkpolicies.networking.k8s.io "hypershift-addon-manager-network-policy" is forbidden: User "system:serviceaccount:multicluster-engine:multicluster-engine-operator" cannot get resource "networkpolicies" in API group "networking.k8s.io"
