format: 1
families:
  - id: csr-without-machine
    wordings:
      - failed to find machine for node
    means: The machine approver does not approve the node's certificate signing request, because no Machine has the node's name as its internal DNS name.
    causes:
      - The node was added without the Machine API, so its requests need manual approval.
      - DHCP or DNS gave the node a host name that is different from the Machine's.
    check: Compare the node's name with the addresses of its Machine. Approve a request manually only when you know the node that sent it.
    commands:
      - oc get csr
      - oc get machines.machine.openshift.io -n openshift-machine-api -o custom-columns='name:.metadata.name,addresses:.status.addresses[*].address'
    source: openshift/cluster-machine-approver:pkg/controller/csr_check.go
    examples:
      - failed to find machine for node worker-3

  - id: csr-address-differs
    wordings:
      - DNS name '<_>' not in machine names
      - IP address '<_>' not in machine addresses
    means: The kubelet requests a serving certificate with a name or address that its Machine does not list, so the request is not approved.
    causes:
      - The node has an extra interface or address, or its address changed.
      - Its host name differs from the one that the provider reports.
    check: Compare the node's addresses with status.addresses of its Machine.
    commands:
      - oc get nodes -o wide
      - oc get machines.machine.openshift.io -n openshift-machine-api -o custom-columns='name:.metadata.name,addresses:.status.addresses[*].address'
    source: openshift/cluster-machine-approver:pkg/controller/csr_check.go
    examples:
      - 'csr-0a1b: IP address ''192.0.2.21'' not in machine addresses: 10.0.0.21'

  - id: csr-too-many-pending
    wordings:
      - 'Max pending allowed:'
    means: So many certificate signing requests are pending that the machine approver has stopped approving any.
    causes:
      - Nodes whose requests cannot be approved keep sending new ones.
    check: Find which nodes send the Pending requests, and why they are not approved. Do not approve requests from nodes that you do not know.
    commands:
      - oc get csr
    source: openshift/cluster-machine-approver:pkg/controller/controller.go
    examples:
      - 'csr-0a1b: Pending CSRs: 120; Max pending allowed: 106.'

  - id: node-name-differs
    wordings:
      - is not allowed to modify node
    means: A client with one node's certificate, usually its kubelet, uses another node's name.
    causes:
      - The host name changed, often through DHCP or reverse DNS.
      - The machine was cloned with another node's certificates.
    check: Compare the machine's host name with the name of its Node, and restore the original host name.
    commands:
      - oc get nodes -o wide
      - oc debug node/{{ node }} -- chroot /host cat /proc/sys/kernel/hostname
    source: openshift/microshift:deps/github.com/openshift/kubernetes/plugin/pkg/admission/noderestriction/admission.go
    examples:
      - 'nodes "localhost" is forbidden: node "worker-0" is not allowed to modify node "localhost"'

  - id: cpu-manager-state-stale
    wordings:
      - differs from state checkpoint policy
    means: The kubelet does not start, because /var/lib/kubelet/cpu_manager_state was written with a different cpuManagerPolicy.
    causes:
      - A KubeletConfig or PerformanceProfile changed the policy, and the old state file stayed.
    check: Check that the new cpuManagerPolicy is intended. If it is, drain the node, remove that state file and restart the kubelet.
    commands:
      - oc get kubeletconfigs -o yaml
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/cm/cpumanager/state/state_checkpoint.go
    examples:
      - 'could not restore state from checkpoint: configured policy "static" differs from state checkpoint policy "none"'

  - id: kubelet-swap-on
    wordings:
      - running with swap on is not supported
    means: The kubelet does not start, because the machine has swap enabled and failSwapOn is set.
    causes:
      - A swap partition, swap file or zram device was enabled.
    check: Find what enables swap at boot on this machine, and disable it.
    commands:
      - oc debug node/{{ node }} -- chroot /host cat /proc/swaps
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/cm/container_manager_linux.go
    examples:
      - 'failed to run Kubelet: running with swap on is not supported, please disable swap'

  - id: kubelet-cgroup-v1
    wordings:
      - kubelet is configured to not run on a host using cgroup v1
    means: The node booted with cgroup v1, and this kubelet starts only with cgroup v2.
    causes:
      - cgroupMode or a kernel argument still selects cgroup v1.
    check: Check cgroupMode in the cluster's node configuration, and the node's kernel arguments for systemd.unified_cgroup_hierarchy=0.
    commands:
      - oc get nodes.config.openshift.io cluster -o yaml
      - oc debug node/{{ node }} -- chroot /host cat /proc/cmdline
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/apis/config/validation/validation_linux.go
    examples:
      - kubelet is configured to not run on a host using cgroup v1

  - id: cgroup-controller-missing
    wordings:
      - controller `<_>` is not available
    means: The container needs a cgroup controller that is not enabled in its parent cgroup.
    causes:
      - A kernel argument disables the controller.
      - systemd does not delegate it, for example for containers inside a container.
    check: Check which controllers the node enables in /sys/fs/cgroup/cgroup.subtree_control, and read its kernel arguments.
    commands:
      - oc debug node/{{ node }} -- chroot /host cat /sys/fs/cgroup/cgroup.subtree_control /proc/cmdline
    source: containers/crun:src/libcrun/cgroup-resources.c
    examples:
      - the requested cgroup controller `cpu` is not available

  - id: memory-limit-too-small
    wordings:
      - set memory limit <_> too low
    means: The container's memory limit is below the minimum that CRI-O accepts.
    causes:
      - The limit has no unit, or has m (thousandths of a byte) instead of Mi.
    check: Check the unit of the container's memory limit, and write it like 512Mi.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.containers[*].resources}'
    source: cri-o/cri-o:internal/config/cgmgr/cgmgr_linux.go
    examples:
      - set memory limit 512 too low; should be at least 12582912 bytes

  - id: too-many-nameservers
    wordings:
      - Nameserver limits were exceeded
    means: The node or pod lists more than three DNS servers, and only the first three are used.
    causes:
      - DHCP or several interfaces add DNS servers.
    check: Check that the first three DNS servers in the node's /etc/resolv.conf work. No other action is needed if they do.
    commands:
      - oc debug node/{{ node }} -- chroot /host cat /etc/resolv.conf
    vague: true
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/network/dns/dns.go
    examples:
      - Nameserver limits were exceeded

  - id: gpu-driver-version-mismatch
    wordings:
      - regex:[Dd]river/library version mismatch
      - ERROR_LIB_RM_VERSION_MISMATCH
    means: The NVIDIA kernel module that is loaded has a different version from the NVIDIA libraries in use.
    causes:
      - The driver was updated, and the old module is still loaded.
      - The image contains its own driver libraries.
    check: Compare the loaded driver's version with that of the driver pod. Drain and reboot the node if the old module is still loaded.
    commands:
      - oc debug node/{{ node }} -- chroot /host cat /proc/driver/nvidia/version
      - oc get pods -A -o wide | grep nvidia
    source:
      - NVIDIA/go-nvml:pkg/nvml/return.go
      - NVIDIA/go-nvml:pkg/nvml/nvml.h
    examples:
      - 'Failed to initialize NVML: Driver/library version mismatch'

  - id: gpu-driver-not-loaded
    wordings:
      - ERROR_DRIVER_NOT_LOADED
      - regex:(?i)nvml.*ERROR_LIBRARY_NOT_FOUND
    means: The program cannot reach the NVIDIA driver, because its kernel module is not loaded or its library is not in the container.
    causes:
      - The driver pod on this node has not finished, or failed to build the module.
      - The NVIDIA container toolkit is not set up on the node.
    check: Check that the NVIDIA driver and container toolkit pods on this node are ready, and read their logs.
    commands:
      - oc get pods -A -o wide | grep nvidia
    source: NVIDIA/go-nvml:pkg/nvml/return.go
    examples:
      - 'failed to initialize NVML: ERROR_LIBRARY_NOT_FOUND'

  - id: gpu-lost
    wordings:
      - ERROR_GPU_IS_LOST
    means: The GPU no longer responds on the PCI bus.
    causes:
      - The card, its power or its cooling has a fault.
    check: Search the node's kernel log for Xid errors, and give them to the hardware vendor.
    commands:
      - oc debug node/{{ node }} -- chroot /host dmesg -T | grep -i xid
    source: NVIDIA/go-nvml:pkg/nvml/return.go
    examples:
      - 'error getting device handle: ERROR_GPU_IS_LOST'

  - id: gpu-nouveau-loaded
    wordings:
      - The Nouveau kernel driver is currently in use
    means: The nouveau driver is loaded, and prevents the NVIDIA driver from using the GPU.
    causes:
      - nouveau is not blocked on this node.
    check: Block the nouveau module on the GPU nodes with a MachineConfig, which reboots them.
    commands:
      - oc debug node/{{ node }} -- chroot /host grep nouveau /proc/modules
    source: NVIDIA/nvidia-installer:misc.c
    examples:
      - The Nouveau kernel driver is currently in use

  - id: gpu-kernel-headers-missing
    wordings:
      - Unable to find the kernel source tree
    means: The NVIDIA driver cannot be built, because the headers of the node's kernel are missing.
    causes:
      - The Driver Toolkit image is not used, or is for another kernel.
    check: Check that the driver-toolkit image stream has a tag for the node's OS version, and that the GPU operator uses it.
    commands:
      - oc get imagestream driver-toolkit -n openshift -o yaml
      - oc get nodes -o wide
    source: NVIDIA/nvidia-installer:kernel.c
    examples:
      - 'ERROR: Unable to find the kernel source tree for the currently running kernel.'

  - id: critical-pod-not-evicted
    wordings: cannot evict a critical pod<...>
    means: The kubelet would evict this pod to free resources on the node, but never evicts a pod of critical priority.
    causes:
      - The pod keeps its data in an emptyDir or in its own layer, and has filled the node's disk.
      - The pod has no memory limit, and has grown.
    check: Check how much disk and memory that pod uses. Give it a persistent volume or a limit.
    commands: oc debug node/{{ node }} -- chroot /host df -h /var
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/eviction/eviction_manager.go
    examples: 'Eviction manager: cannot evict a critical pod store-0_shop'
