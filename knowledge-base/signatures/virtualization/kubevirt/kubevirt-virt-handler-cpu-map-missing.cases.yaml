format: 1
cases:
  - name: the crash
    expect: match
    origin: constructed
    logs:
      openshift-cnv/virt-handler-x4k2p/virt-handler/previous: "[3m ago] panic: open /var/lib/kubevirt-node-labeller/cpu_map:\
        \ no such file or directory\n\ngoroutine 71 [running]:\nmain.main(0xc000a12000)\n\t/src/main.go:87 +0x1c5\n"
  - name: another file
    expect: silent
    origin: constructed
    logs:
      openshift-cnv/virt-handler-x4k2p/virt-handler/previous: "[3m ago] panic: open /etc/virt-handler/tls.crt: no such\
        \ file or directory\n\ngoroutine 71 [running]:\nmain.main(0xc000a12000)\n\t/src/main.go:87 +0x1c5\n"
    also: go-panic-logged
