format: 1
cases:
  - name: the condition
    expect: match
    origin: constructed
    objects:
      - kind: DataVolume.cdi.kubevirt.io
        name: vms/rhel9
        status:
          phase: Pending
          conditions:
            - type: Running
              status: 'False'
              message: DataVolume too small to contain image
              lastTransitionTime: 50m ago
  - name: the log
    expect: match
    origin: constructed
    logs:
      vms/importer-rhel9/importer: |
        [5m ago x4] virtual image size 21474836480 is larger than the reported available storage 10146860032. A larger PVC is required
  - name: another import error
    expect: silent
    origin: constructed
    objects:
      - kind: DataVolume.cdi.kubevirt.io
        name: vms/rhel9
        status:
          phase: Pending
          conditions:
            - type: Running
              status: 'False'
              message: Unable to connect to http data source
              lastTransitionTime: 50m ago
    also: custom-resource-failing
