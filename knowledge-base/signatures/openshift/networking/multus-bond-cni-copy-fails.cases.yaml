format: 1
cases:
  - name: mv finds the folder
    expect: match
    origin: constructed
    version: 4.21.3
    logs:
      openshift-multus/multus-additional-cni-plugins-p8k2d/bond-cni-plugin: |
        [4m ago] mv: cannot move '/host/opt/cni/bin/upgrade_1/rhel9' to '/host/opt/cni/bin/rhel9': File exists
  - name: the same error in another container
    expect: silent
    origin: constructed
    version: 4.21.3
    logs:
      openshift-multus/multus-additional-cni-plugins-p8k2d/whereabouts-cni: |
        [4m ago] mv: cannot move '/host/opt/cni/bin/upgrade_1/rhel9' to '/host/opt/cni/bin/rhel9': File exists
  - name: pasted into a ticket
    expect: match
    origin: constructed
    text: |
      The init container bond-cni-plugin fails:
      
      mv: cannot move 'a/rhel9' to 'b/rhel9': File exists
  - name: a ticket with only the common wording
    expect: silent
    origin: constructed
    text: |
      mv: cannot move 'a' to 'b': File exists
