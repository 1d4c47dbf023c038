format: 1
cases:
  - name: the crash
    expect: match
    origin: constructed
    logs:
      openshift-cnv/cdi-deployment-6d8f7b9c5-x4k2p/cdi-controller/previous: "[3m ago] panic: runtime error: invalid memory\
        \ address or nil pointer dereference\n\ngoroutine 71 [running]:\nkubevirt.io/containerized-data-importer/pkg/controller/common.ValidateCloneTokenDV(0xc000a12000)\n\
        \t/src/main.go:87 +0x1c5\n"
  - name: another frame
    expect: silent
    origin: constructed
    logs:
      openshift-cnv/cdi-deployment-6d8f7b9c5-x4k2p/cdi-controller/previous: "[3m ago] panic: runtime error: invalid memory\
        \ address or nil pointer dereference\n\ngoroutine 71 [running]:\nkubevirt.io/containerized-data-importer/pkg/controller/common.GetVolumeMode(0xc000a12000)\n\
        \t/src/main.go:87 +0x1c5\n"
    also: go-panic-logged
  - name: pasted into a ticket
    expect: match
    origin: constructed
    text: |
      It crashes in pkg/controller/common.ValidateCloneTokenDV
