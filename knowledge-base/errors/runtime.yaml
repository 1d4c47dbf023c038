format: 1
families:
  - id: network-plugin-not-ready
    wordings:
      - regex:[Nn]o CNI configuration file in
      - still waiting for readinessindicatorfile<...>
    means: The node's network plugin is not ready, so pods there cannot get a network.
    causes:
      - The node has just started.
      - The OVN or Multus pod on this node is failing.
      - The node's certificate signing requests are not approved, or the network operator is failing.
    check: Find out why the OVN and Multus pods on this node are not ready. Do not write the CNI configuration file manually.
    commands:
      - oc get pods -n openshift-ovn-kubernetes -o wide
      - oc get pods -n openshift-multus -o wide
      - oc get csr
    source:
      - cri-o/cri-o:vendor/github.com/cri-o/ocicni/pkg/ocicni/ocicni.go
      - k8snetworkplumbingwg/multus-cni:pkg/multus/multus.go
    examples:
      - 'NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?'

  - id: pod-sandbox-failed
    wordings:
      - failed to create pod network sandbox
      - Failed to create pod sandbox
    means: The runtime could not set up the pod's sandbox, which provides its network.
    causes:
      - The network plugin on the node fails.
      - The node is overloaded.
    check: Check whether pods fail to start on one node or on all, and read the logs of the network pods there.
    commands:
      - oc get events -A --field-selector reason=FailedCreatePodSandBox
      - oc get pods -n openshift-ovn-kubernetes -o wide
    vague: true
    source:
      - cri-o/cri-o:server/sandbox_network.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/kuberuntime/kuberuntime_manager.go
    examples:
      - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create pod network sandbox k8s_web-1_shop'

  - id: ovn-pod-not-wired
    wordings:
      - timed out waiting for OVS port binding
      - failed to get pod annotation
    means: OVN-Kubernetes did not finish setting up this pod's network in time.
    causes:
      - The OVN pod on the node is restarting or overloaded.
      - The node's subnet has no free address.
      - The pod was deleted in the meantime.
    check: Search the log of ovnkube-controller on the pod's node for the pod's name.
    commands:
      - oc get pods -n openshift-ovn-kubernetes -o wide
      - oc adm top pods -n openshift-ovn-kubernetes --containers
    source:
      - ovn-org/ovn-kubernetes:go-controller/pkg/cni/ovs.go
      - ovn-org/ovn-kubernetes:go-controller/pkg/cni/cni.go
    examples:
      - 'failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:02:09 [10.128.2.9/23]'

  - id: addresses-used-up
    wordings:
      - no IP addresses available in range set
      - Could not allocate IP in range
      - 'failed to allocate a serviceIP: range is full'
      - no subnets available
    means: The address range has no free address or subnet left.
    causes:
      - The range is too small for the number of pods, Services or nodes.
      - Addresses of deleted pods were not released.
    check: Compare the size of the address range with the number of pods, Services or nodes that really use it.
    commands:
      - oc get network.config.openshift.io cluster -o yaml
      - oc get network-attachment-definitions -A -o yaml
    source:
      - containernetworking/plugins:plugins/ipam/host-local/backend/allocator/allocator.go
      - k8snetworkplumbingwg/whereabouts:pkg/allocate/allocate.go
      - openshift/microshift:vendor/github.com/openshift/route-controller-manager/pkg/utils/ipallocator/ipallocator.go
      - ovn-org/ovn-kubernetes:go-controller/pkg/clustermanager/node/subnet_allocator.go
    examples:
      - 'error at storage engine: Could not allocate IP in range: ip: 192.0.2.1 / - 192.0.2.14'

  - id: network-attachment-missing
    wordings:
      - cannot find a network-attachment-definition<...>
      - namespace isolation enabled, annotation violates permission
    means: The pod requests an additional network whose NetworkAttachmentDefinition is missing or is not available to its namespace.
    causes:
      - The name in the pod's annotation is wrong, or the definition is in another namespace.
      - The operator has not created the definition.
    check: Check that each network in the pod's k8s.v1.cni.cncf.io/networks annotation has a NetworkAttachmentDefinition in the pod's namespace.
    commands:
      - oc get network-attachment-definitions -A
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.metadata.annotations}'
    source: k8snetworkplumbingwg/multus-cni:pkg/k8sclient/k8sclient.go
    examples:
      - 'cannot find a network-attachment-definition (storage) in namespace (shop): network-attachment-definitions.k8s.cni.cncf.io "storage" not found'

  - id: cni-plugin-missing
    wordings:
      - failed to find plugin "<_>" in path
    means: The network's configuration refers to a CNI plugin that is not installed on the node.
    causes:
      - The type in the network's definition is misspelled.
      - The DaemonSet that installs the plugin does not run on this node.
    check: Compare the plugin type in the NetworkAttachmentDefinition with the files in /var/lib/cni/bin on the node.
    commands:
      - oc debug node/{{ node }} -- chroot /host ls /var/lib/cni/bin
      - oc get network-attachment-definitions -A -o yaml
    source: cri-o/cri-o:vendor/github.com/containernetworking/cni/pkg/invoke/find.go
    examples:
      - failed to find plugin "macvlam" in path [/var/lib/cni/bin]

  - id: host-interface-missing
    wordings:
      - Link not found
    means: A network interface that is needed does not exist.
    causes:
      - The interface has a different name on this node.
      - The bridge, bond or VLAN was not created on this node.
    check: Compare the name in the network's definition with the node's interfaces.
    commands:
      - oc debug node/{{ node }} -- chroot /host ip link show
      - oc get network-attachment-definitions -A -o yaml
    source:
      - openshift/microshift:vendor/github.com/vishvananda/netlink/link_linux.go
    examples:
      - 'error adding container to network "storage": failed to lookup master "ens5": Link not found'

  - id: sriov-vf-unusable
    wordings:
      - SRIOV-CNI failed to load netconf
      - SRIOV-CNI failed to configure VF
    means: The SR-IOV plugin could not prepare a virtual function for the pod.
    causes:
      - The pod was given no virtual function, because it does not have the resource request.
      - The function has the wrong driver, or an earlier pod is still using it.
      - The card rejects a setting of the network.
    check: Compare the pod's resource requests with the network's resourceName, and check the node's SR-IOV state.
    commands:
      - oc get sriovnetworknodestates -A -o yaml
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.containers[*].resources}'
    source: k8snetworkplumbingwg/sriov-cni:pkg/cnicommands/cni.go
    examples:
      - 'SRIOV-CNI failed to load netconf: LoadConf(): VF pci addr is required'

  - id: device-not-available
    wordings:
      - no healthy devices present
      - requested number of devices unavailable for
      - cannot allocate unregistered device
      - unresolvable CDI devices
    means: The node cannot give the pod a device that it requested.
    causes:
      - The node restarted, and the pod started before the device plugin was ready.
      - The device's driver or plugin is failing.
    check: Check that the node lists the device as allocatable, and that the device plugin's pod on that node is ready.
    commands:
      - oc describe node {{ node }}
      - oc get daemonsets -A
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/cm/devicemanager/manager.go
      - cri-o/cri-o:vendor/tags.cncf.io/container-device-interface/pkg/cdi/cache.go
    examples:
      - Allocate failed due to no healthy devices present; cannot allocate unhealthy devices example.com/gpu, which is unexpected

  - id: cpu-alignment-refused
    wordings:
      - Resources cannot be allocated with Topology locality
      - SMT Alignment Error
      - not enough cpus available to satisfy request
    means: The kubelet cannot give the pod CPUs and devices with the alignment that its policy requires.
    causes:
      - No single NUMA node has enough free CPUs, memory and devices.
      - The number of CPUs is not a whole number of cores.
    check: Compare the pod's requests with the node's NUMA layout and the kubelet's policies.
    commands:
      - oc debug node/{{ node }} -- chroot /host lscpu
      - oc get kubeletconfigs -o yaml
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/cm/topologymanager/topology_manager.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/cm/cpumanager/policy_static.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/cm/cpumanager/cpu_assignment.go
    examples:
      - 'Pod was rejected: Resources cannot be allocated with Topology locality'

  - id: kernel-module-not-loaded
    wordings:
      - Module <_> not found in directory
      - Invalid module format
      - Unknown symbol in module
    means: A kernel module is missing, or the running kernel rejects it.
    causes:
      - The module was built for another kernel, often the one before an update.
    check: Compare the node's kernel with the one that the module was built for, and read the kernel log.
    commands:
      - oc get nodes -o wide
      - oc debug node/{{ node }} -- chroot /host dmesg -T --level=err,warn
    source:
      - kmod-project/kmod:tools/modprobe.c
      - bminor/glibc:sysdeps/gnu/errlist.h
      - kmod-project/kmod:tools/insmod.c
    examples:
      - 'modprobe: FATAL: Module example not found in directory /lib/modules/5.14.0'

  - id: runtime-slow
    wordings:
      - 'for id <_>: name is reserved'
      - may be retrying requests that are timing out in CRI-O due to system load
      - pleg was last seen active
    means: The container runtime is so slow that the kubelet times out.
    causes:
      - The node does not have enough CPU or memory, or its disk is slow.
      - A volume with a very large number of files is being relabeled for SELinux.
      - A mount or the network plugin hangs.
    check: Read the node's CRI-O log to see at which stage it is stuck, and check the node's CPU, memory and disk load.
    commands:
      - oc adm node-logs {{ node }} -u crio --tail=100
      - oc adm top nodes
    source:
      - cri-o/cri-o:internal/registrar/registrar.go
      - cri-o/cri-o:server/utils.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/pleg/generic.go
    examples:
      - 'error reserving ctr name k8s_web_web-1_shop_0a1b_0 for id 2c3d: name is reserved'

  - id: runtime-down
    wordings:
      - container runtime is down
      - 'crio.sock: connect: connection refused'
      - 'crio.sock: connect: no such file or directory'
    means: CRI-O on the node does not respond.
    causes:
      - CRI-O is starting, or failed to start because of its configuration.
      - The node's disk is full, or its container storage is damaged.
    check: Read the log of the crio service on the node to find out why it is not running.
    commands:
      - oc adm node-logs {{ node }} -u crio --tail=100
      - oc get nodes
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/runtime.go
      - golang/go:src/syscall/zerrors_linux_amd64.go
    examples:
      - 'dial unix /var/run/crio/crio.sock: connect: no such file or directory'

  - id: runtime-handler-missing
    wordings:
      - failed to find runtime handler
      - RuntimeClass "<_>" not found
    means: The pod requests a runtime class that the cluster or the node does not have.
    causes:
      - The operator that sets up the runtime has not finished on this node.
      - The pod runs on a node outside the pool that has the runtime.
    check: Check that the pod's RuntimeClass exists, and that its runtime is installed on the pod's node.
    commands:
      - oc get runtimeclasses -o yaml
      - oc get machineconfigpools
    source:
      - cri-o/cri-o:internal/oci/oci.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/plugin/pkg/admission/runtimeclass/admission.go
    examples:
      - failed to find runtime handler kata from runtime list map[crun:0xc000 runc:0xc001]

  - id: container-storage-damaged
    wordings:
      - layer not known
      - 'regex:readlink \S*/containers/storage/overlay\S*: (?:invalid argument|no such file or directory)'
    means: The node's container storage refers to an image layer that is missing or broken.
    causes:
      - The node lost power, or its disk filled up, during a pull.
      - Files under /var/lib/containers were removed manually.
    check: Check whether the same image works on other nodes. If it does, remove this node's copy of the image and pull it again.
    commands:
      - oc adm node-logs {{ node }} -u crio --tail=100
      - oc debug node/{{ node }} -- chroot /host df -h /var/lib/containers
    source:
      - cri-o/cri-o:vendor/go.podman.io/storage/types/errors.go
      - golang/go:src/syscall/zerrors_linux_amd64.go
    examples:
      - 'error creating read-write layer with ID "0a1b": layer not known'

  - id: sysctl-refused
    wordings:
      - 'forbidden sysctl:'
    means: The pod sets a kernel parameter that the kubelet does not allow for it.
    causes:
      - The parameter is classified as unsafe, and is not in the node's allowedUnsafeSysctls.
      - The pod shares the host's network or IPC.
    check: Remove the sysctl from the pod, or allow it with allowedUnsafeSysctls in a KubeletConfig.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.securityContext.sysctls}'
      - oc get kubeletconfigs -o yaml
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/sysctl/allowlist.go
    examples:
      - 'Pod was rejected: forbidden sysctl: "net.core.somaxconn" not allowlisted'

  - id: node-pressure-eviction
    wordings:
      - 'The node was low on resource:'
      - 'regex:The node had condition: \[?(?:Disk|Memory|PID)Pressure'
    means: The kubelet evicted or rejected the pod because the node was low on memory, disk space or process IDs.
    causes:
      - Pods use much more than they request.
      - Images, logs or temporary files fill the node's disk.
    check: Find the pods that use the most memory or disk space on the node. The evicted pod is not always the cause.
    commands:
      - oc describe node {{ node }}
      - oc adm top pods -A --sort-by=memory
      - oc debug node/{{ node }} -- chroot /host df -h /var
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/eviction/helpers.go
    examples:
      - 'The node was low on resource: ephemeral-storage. Threshold quantity: 18Gi, available: 17Gi.'

  - id: sriov-cannot-create-functions
    wordings:
      - 'sriov_numvfs: cannot allocate memory'
      - not enough MMIO resources for SR-IOV
    means: The kernel could not create the card's virtual functions, usually because the firmware reserved no address space for them.
    causes:
      - SR-IOV is disabled in the BIOS of this machine.
      - The policy requests more virtual functions than the firmware has reserved space for.
    check: Check that SR-IOV is enabled in this machine's BIOS, and compare its settings with those of a node that works.
    commands:
      - oc debug node/{{ node }} -- chroot /host dmesg | grep -i sr-iov
      - oc get sriovnetworknodepolicies -A
    source: torvalds/linux:drivers/pci/iov.c
    examples:
      - 'write /sys/bus/pci/devices/0000:18:00.0/sriov_numvfs: cannot allocate memory'

  - id: kernel-module-not-signed
    wordings:
      - not signed by a key that is trusted by the kernel
      - 'regex:could not insert .*: Required key not available'
      - 'regex:could not insert .*: Key was rejected by service'
    means: The kernel loads only signed modules, as it does under Secure Boot, and does not trust the signature of this one.
    causes:
      - Secure Boot is on, and the module was built on the node without being signed.
      - The key that signed it is not enrolled in the machine's firmware.
    check: Check whether Secure Boot is on. If it is, use a signed build of the module, or sign it with an enrolled key.
    commands: oc debug node/{{ node }} -- chroot /host dmesg | grep -i 'secure boot'
    source: [NVIDIA/nvidia-installer:kernel.c, bminor/glibc:sysdeps/gnu/errlist.h]
    examples: 'modprobe: ERROR: could not insert example: Required key not available'
