format: 1
families:
  - id: bmc-unreachable
    wordings:
      - Redfish connection failed for node
      - IPMI call failed
    means: Ironic could not connect to the host's management controller (BMC).
    causes:
      - The BMC's address is wrong, or cannot be reached from the control plane.
      - The BMC's credentials are wrong, or the protocol is disabled.
      - The BMC hangs.
    check: Check the BMC address and credentials of the BareMetalHost, and test them from the node that runs the metal3 pod.
    commands:
      - oc get baremetalhosts -A -o wide
      - oc get pods -n openshift-machine-api -o wide
    source: openstack/ironic:ironic/common/exception.py
    examples:
      - 'Failed to get power state for node 0a1b. Error: IPMI call failed: power status.'

  - id: bmc-request-refused
    wordings:
      - Redfish exception occurred
    means: A Redfish request to the host's management controller failed.
    causes:
      - The credentials, or the system's path in the BMC address, are wrong.
      - The BMC cannot fetch or mount the boot image.
      - The firmware or license does not have the feature.
    check: Check the BareMetalHost's BMC credentials and the system path in its BMC address. Then read the BMC's own log for the rejected action.
    commands:
      - oc get baremetalhosts -A -o custom-columns='name:.metadata.name,bmc:.spec.bmc.address,error:.status.errorMessage'
    source: openstack/ironic:ironic/common/exception.py
    examples:
      - 'Redfish exception occurred. Error: HTTP GET https://bmc.example.com/redfish/v1/Systems/1 returned code 401.'

  - id: host-agent-silent
    wordings:
      - timeout reached while inspecting the node
      - Timeout reached while waiting for callback
      - Timeout reached while cleaning the node
    means: The agent that should boot on the host did not report back to Ironic in time.
    causes:
      - The host did not boot the image, because of its boot mode, boot MAC address or virtual media.
      - The host got no address, or cannot reach Ironic.
    check: Watch the host's console while it boots, to see how far it gets.
    commands:
      - oc get baremetalhosts -A -o wide
      - oc get provisioning -o yaml
    source:
      - openstack/ironic:ironic/conductor/manager.py
      - openstack/ironic:ironic/conductor/utils.py
    examples:
      - 'Inspection failed: timeout reached while inspecting the node'

  - id: root-device-not-found
    wordings:
      - No suitable device was found for deployment
    means: No disk of the host matches the root device hints, or none is large enough.
    causes:
      - The hint refers to a device that has a different name on this host or boot.
      - The disk or RAID volume is not visible.
    check: Compare the BareMetalHost's rootDeviceHints with the disks that inspection found.
    commands:
      - oc get baremetalhosts -A -o custom-columns='name:.metadata.name,hints:.spec.rootDeviceHints,disks:.status.hardware.storage[*].name'
    source: openstack/ironic-python-agent:ironic_python_agent/hardware.py
    examples:
      - "No suitable device was found for deployment using these hints {'name': 's== /dev/sda'}"

  - id: ignition-config-invalid
    wordings:
      - unsupported config version
      - parsing Ignition config failed
      - failed to parse Ignition config
      - invalid config version (couldn't parse)
    means: A configuration, usually an Ignition one, is malformed or has a version that its reader does not support.
    causes:
      - It was made for a newer version than the cluster or boot image knows.
      - A MachineConfig has a wrong field or badly encoded contents.
    check: Check the newest MachineConfigs for a wrong field, and for an Ignition version that is newer than the cluster supports.
    commands:
      - oc get machineconfigs --sort-by=.metadata.creationTimestamp
    source:
      - coreos/ignition:config/shared/errors/errors.go
      - openshift/machine-config-operator:pkg/server/bootstrap_server.go
      - openshift/machine-config-operator:pkg/controller/common/helpers.go
    examples:
      - 'parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2'

  - id: ignition-not-served
    wordings:
      - 'regex:GET https://\S+:22623/config/\S+ attempt #[1-9][0-9]+'
    means: A new machine has asked the machine config server for its configuration many times without success.
    causes:
      - The load balancer or a firewall blocks port 22623.
      - The machine has no working DNS or network, or a wrong clock.
      - The CA in the machine's user data is out of date.
    check: Check that the new machine can resolve api-int and reach it on port 22623. Its console shows why each attempt fails.
    commands:
      - oc logs -n openshift-machine-config-operator -l k8s-app=machine-config-server --tail=50
    source: coreos/ignition:internal/resource/http.go
    examples:
      - 'ignition[812]: GET https://api-int.example.com:22623/config/worker: attempt #25'

  - id: node-config-drift
    wordings:
      - unexpected on-disk state validating against
      - content mismatch for file
      - mode mismatch for file
    means: The node's files or OS do not match its MachineConfig.
    causes:
      - A person or an agent changed a managed file on the node.
      - An update was interrupted, or the node booted its earlier system.
    check: >-
      Find the changed file or OS image in the log of the node's machine-config-daemon, and find out who changed it. Put any
      changes that you need in a MachineConfig.
    commands:
      - oc get nodes -o custom-columns='node:.metadata.name,reason:.metadata.annotations.machineconfiguration\.openshift\.io/reason'
      - oc debug node/{{ node }} -- chroot /host rpm-ostree status
    source:
      - openshift/machine-config-operator:pkg/daemon/daemon.go
      - openshift/machine-config-operator:pkg/daemon/on_disk_validation.go
    examples:
      - 'unexpected on-disk state validating against rendered-worker-0a1b: content mismatch for file "/etc/chrony.conf"'

  - id: machine-config-missing
    wordings:
      - machineconfig.machineconfiguration.openshift.io "rendered-<_>" not found
    means: A node or pool refers to a rendered MachineConfig that the cluster does not have.
    causes:
      - The rendered configuration was deleted while in use.
      - During an install, the bootstrap machine rendered a different configuration than the cluster did.
    check: Compare the nodes' currentConfig and desiredConfig annotations with the MachineConfigs that exist. Do not write a rendered MachineConfig manually.
    commands:
      - oc get machineconfigs
      - oc get nodes -o custom-columns='node:.metadata.name,current:.metadata.annotations.machineconfiguration\.openshift\.io/currentConfig,desired:.metadata.annotations.machineconfiguration\.openshift\.io/desiredConfig'
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go
    examples:
      - machineconfig.machineconfiguration.openshift.io "rendered-master-0a1b" not found

  - id: os-update-failed
    wordings:
      - failed to update OS to
      - error running rpm-ostree
    means: rpm-ostree could not read or change the node's operating system.
    causes:
      - The system image cannot be pulled.
      - The disk or /boot is full.
      - Packages that were added or replaced conflict with the new image.
    check: Read the node's rpm-ostreed log. Check that the node can pull the OS image and has free space in /boot and /sysroot.
    commands:
      - oc debug node/{{ node }} -- chroot /host rpm-ostree status
      - oc adm node-logs {{ node }} -u rpm-ostreed --tail=100
      - oc debug node/{{ node }} -- chroot /host df -h /boot /sysroot
    source:
      - openshift/machine-config-operator:pkg/daemon/update.go
      - openshift/machine-config-operator:pkg/daemon/command_runner.go
    examples:
      - 'failed to update OS to registry.example.com/os@sha256:0a1b: error running rpm-ostree rebase: exit status 1'

  - id: drain-failed
    wordings:
      - failed to drain node
    means: The node's pods could not all be evicted in time.
    causes:
      - A PodDisruptionBudget allows no disruption.
      - A pod does not terminate, because of a finalizer, a hanging volume or a long grace period.
    check: Read the log of machine-config-controller to find the pod that cannot be evicted, and check that pod's PodDisruptionBudget.
    commands:
      - oc logs -n openshift-machine-config-operator deployment/machine-config-controller -c machine-config-controller --tail=100
      - oc get poddisruptionbudgets -A
    source: openshift/machine-config-operator:pkg/daemon/drain.go
    examples:
      - 'failed to drain node: worker-0 after 1 hour. Please see machine-config-controller logs for more information'

  - id: bmc-type-unknown
    wordings:
      - Unknown BMC type
    means: The scheme of the BareMetalHost's BMC address is not one that the bare metal operator knows.
    causes:
      - The address starts with https, or with a misspelled driver name.
    check: Start the BMC address with a supported scheme, such as redfish-virtualmedia, redfish or ipmi.
    commands:
      - oc get baremetalhosts -A -o custom-columns='name:.metadata.name,bmc:.spec.bmc.address,mac:.spec.bootMACAddress'
    source: metal3-io/baremetal-operator:pkg/hardwareutils/bmc/errors.go
    examples:
      - Unknown BMC type 'https' for address https://bmc.example.com

  - id: host-mac-taken
    wordings:
      - MAC address <_> conflicts with existing node
    means: Ironic already has another host with this boot MAC address.
    causes:
      - Two BareMetalHosts have the same bootMACAddress.
      - The host was created again under a new name, and its old record remains.
    check: Compare the bootMACAddress of all BareMetalHosts, and correct the one that is wrong.
    commands:
      - oc get baremetalhosts -A -o custom-columns='name:.metadata.name,bmc:.spec.bmc.address,mac:.spec.bootMACAddress'
    source: metal3-io/baremetal-operator:pkg/provisioner/ironic/ironic.go
    examples:
      - MAC address 52:54:00:0a:1b:2c conflicts with existing node openshift-machine-api~worker-0
