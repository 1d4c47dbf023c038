format: 1
cases:
  - name: the stack is in the evented PLEG
    expect: match
    origin: constructed
    logs:
      journal/control-0/kubelet: |
        [10m ago] panic: runtime error: invalid memory address or nil pointer dereference
        [10m ago] goroutine 412 [running]:
        [10m ago] k8s.io/kubernetes/pkg/kubelet/pleg.(*EventedPLEG).updateRunningPodMetric(0xc000a1c000, 0xc001f3e2d0)
        [10m ago]         pkg/kubelet/pleg/file.go:356 +0x7b
  - name: the stack is in the generic PLEG
    expect: silent
    origin: constructed
    logs:
      journal/control-0/kubelet: |
        [10m ago] panic: runtime error: invalid memory address or nil pointer dereference
        [10m ago] goroutine 412 [running]:
        [10m ago] k8s.io/kubernetes/pkg/kubelet/pleg.(*GenericPLEG).Relist(0xc000a1c000, 0xc001f3e2d0)
        [10m ago]         pkg/kubelet/pleg/file.go:356 +0x7b
