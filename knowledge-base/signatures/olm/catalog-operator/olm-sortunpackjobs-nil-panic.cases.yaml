format: 1
cases:
  - name: the crash
    expect: match
    origin: constructed
    version: 4.19.9
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-6d8f7b9c5-x4k2p/catalog-operator/previous: "[4m ago]\
        \ panic: runtime error: invalid memory address or nil pointer dereference\n\ngoroutine 412 [running]:\n\
        github.com/operator-framework/operator-lifecycle-manager/pkg/controller/bundle.sortUnpackJobs.func1(0xc000a12000)\n\
        \t/build/pkg/controller/bundle/bundle_unpacker.go:870 +0x1c5\n"
  - name: another nil pointer
    expect: silent
    origin: constructed
    version: 4.19.9
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-6d8f7b9c5-x4k2p/catalog-operator/previous: "[4m ago]\
        \ panic: runtime error: invalid memory address or nil pointer dereference\n\ngoroutine 412 [running]:\n\
        github.com/operator-framework/operator-lifecycle-manager/pkg/controller/operators/catalog.(*Operator).syncInstallPlans(0xc000a12000)\n\
        \t/build/pkg/controller/operators/catalog/operator.go:1702 +0x1c5\n"
    also: go-panic-logged
  - name: pasted into a ticket
    expect: match
    origin: constructed
    text: |
      It crashes in bundle.sortUnpackJobs.func1
