format: 1
cases:
  - name: no permission
    expect: match
    origin: constructed
    logs:
      vms/importer-rhel9/importer: |
        [5m ago x4] E0601 importer.go:137] exit status 1, blockdev: cannot open /dev/cdi-block-volume: Permission denied
  - name: no device
    expect: silent
    origin: constructed
    logs:
      vms/importer-rhel9/importer: |
        [5m ago x4] blockdev: cannot open /dev/cdi-block-volume: No such file or directory
