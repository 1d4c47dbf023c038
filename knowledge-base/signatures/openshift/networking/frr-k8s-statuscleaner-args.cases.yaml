format: 1
cases:
  - name: the cleaner exits
    expect: match
    origin: constructed
    version: 4.20.6
    logs:
      openshift-frr-k8s/frr-k8s-statuscleaner-5d8b7c9f4-q7m2x/frr-k8s-statuscleaner: |
        [4m ago] {"level":"error","msg":"unable to set up cert rotation","error":"invalid namespace for secret"}
    also: update-risk-exposure
  - name: another program
    expect: silent
    origin: constructed
    version: 4.20.6
    logs:
      shop/webhook-0/manager: |
        [4m ago] {"level":"error","msg":"unable to set up cert rotation","error":"invalid namespace for secret"}
    also: update-risk-exposure
  - name: pasted into a ticket
    expect: match
    origin: constructed
    text: |
      frr-k8s-statuscleaner-5d8b7c9f4-q7m2x keeps crashing with:
      
      invalid namespace for secret
  - name: a ticket with only the common wording
    expect: silent
    origin: constructed
    text: |
      invalid namespace for secret
