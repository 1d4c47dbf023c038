format: 1
cases:
  - name: the panic is in GetUpdates
    expect: match
    origin: constructed
    version: 4.10.0-0.nightly-2021-11-27-004934
    logs:
      openshift-cluster-version/cluster-version-operator-6d8f7c9b54-x2k7p/cluster-version-operator: "E0601 11:40:02.118\
        \ 1 runtime.go:78] Observed a panic: runtime.boundsError{x:0, y:0, signed:true, code:0x0} (runtime error: index\
        \ out of range [0] with length 0)\ngoroutine 212 [running]:\nk8s.io/apimachinery/pkg/util/runtime.logPanic({0x1a2b3c0,\
        \ 0x2d4e5f0})\n\t/go/src/vendor/k8s.io/apimachinery/pkg/util/runtime/runtime.go:75 +0x99\npanic({0x1a2b3c0, 0x2d4e5f0})\n\
        \t/usr/lib/golang/src/runtime/panic.go:884 +0x213\ngithub.com/openshift/cluster-version-operator/pkg/cincinnati.Client.GetUpdates(0xc0004a2000,\
        \ 0x0)\n\t/go/src/pkg/cincinnati/cincinnati.go:112 +0x5d\n"
  - name: the same error elsewhere
    expect: silent
    origin: constructed
    version: '4.10.3'
    logs:
      openshift-cluster-version/cluster-version-operator-6d8f7c9b54-x2k7p/cluster-version-operator: "E0601 11:40:02.118\
        \ 1 runtime.go:78] Observed a panic: runtime.boundsError{x:0, y:0, signed:true, code:0x0} (runtime error: index\
        \ out of range [0] with length 0)\ngoroutine 212 [running]:\nk8s.io/apimachinery/pkg/util/runtime.logPanic({0x1a2b3c0,\
        \ 0x2d4e5f0})\n\t/go/src/vendor/k8s.io/apimachinery/pkg/util/runtime/runtime.go:75 +0x99\npanic({0x1a2b3c0, 0x2d4e5f0})\n\
        \t/usr/lib/golang/src/runtime/panic.go:884 +0x213\ngithub.com/openshift/cluster-version-operator/pkg/payload.LoadUpdate(0xc0004a2000,\
        \ 0x0)\n\t/go/src/pkg/payload/payload.go:112 +0x5d\n"
    also: go-panic-logged
