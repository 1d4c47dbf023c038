format: 1
cases:
  - name: the client CA finalizer
    expect: match
    origin: constructed
    version: 4.13.6
    logs:
      openshift-ingress-operator/ingress-operator-7f6b9c8d5-n4v8s/ingress-operator: |
        [4m ago] ERROR Reconciler error {"error": "Forbidden: no new finalizers can be added if the object is being deleted, found new finalizers []string{\"ingresscontroller.operator.openshift.io/finalizer-clientca-configmap\"}"}
    also: update-risk-exposure
  - name: another finalizer
    expect: silent
    origin: constructed
    version: 4.13.6
    logs:
      openshift-ingress-operator/ingress-operator-7f6b9c8d5-n4v8s/ingress-operator: |
        [4m ago] ERROR Reconciler error {"error": "Forbidden: no new finalizers can be added if the object is being deleted, found new finalizers []string{\"example.com/hold\"}"}
    also: update-risk-exposure
