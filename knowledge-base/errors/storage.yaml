format: 1
families:
  - id: disk-full
    wordings:
      - no space left on device
      - No space left on device
      - disk quota exceeded
    means: A file system is full, or a kernel limit that gives the same error has been reached.
    causes:
      - The volume or the node's disk is full.
      - The file system has no free inodes.
      - If the call was about watching files, the inotify limit is reached.
    check: Find the file system that contains the path, and check both its free space and its free inodes.
    commands:
      - oc exec {{ pod }} -n {{ ns }} -c {{ container }} -- df -h
      - oc debug node/{{ node }} -- chroot /host df -h /var /sysroot
      - oc debug node/{{ node }} -- chroot /host df -i /var
    source:
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - bminor/glibc:sysdeps/gnu/errlist.h
    examples:
      - 'write /var/lib/data/000123.log: no space left on device'

  - id: read-only-file-system
    wordings:
      - read-only file system
      - Read-only file system
    means: The program tried to write where the file system is mounted read-only.
    causes:
      - The container has readOnlyRootFilesystem, or the path is a Secret, ConfigMap or read-only volume.
      - The path is in a part of the node's operating system that cannot be changed, such as /usr.
      - The kernel made the volume read-only after storage errors.
    check: Check that the pod has a writable volume at this path. If writing worked before, look for storage errors in the node's kernel log.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o yaml
      - oc debug node/{{ node }} -- chroot /host dmesg -T --level=err,warn
    source:
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - bminor/glibc:sysdeps/gnu/errlist.h
    examples:
      - 'open /etc/web/cache.db: read-only file system'

  - id: file-permission-denied
    wordings:
      - 'regex:\b(?:open|openat|mkdir|mkdirat|stat|lstat|remove|unlinkat|write) (?P<path>[^\s:"]+): permission denied'
      - '[Errno 13] Permission denied'
      - 'regex:(?:open|mkdir)\(\) \\*"(?P<path>[^\s"\\]+)\\*" failed \(13: Permission denied\)'
      - "regex:(?:cannot|can't|could not) (?:create|open|touch|access)[^:]*: Permission denied"
    means: The process is not allowed to use this file or directory.
    causes:
      - The image expects a fixed user or root, but the pod runs with another user ID.
      - The volume's files belong to another user or group, and fsGroup is not applied to it.
      - The files have an SELinux label that the container may not use.
    check: Compare the pod's user ID and fsGroup with the owner and mode of the path. If they allow access, look for an SELinux denial in the node's audit log.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.securityContext} {.spec.containers[*].securityContext}'
      - oc exec {{ pod }} -n {{ ns }} -c {{ container }} -- ls -ldZ {{ path }}
      - "oc debug node/{{ node }} -- chroot /host grep 'avc: *denied' /var/log/audit/audit.log | tail -n 20"
    source:
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - bminor/glibc:sysdeps/gnu/errlist.h
      - nginx/nginx:src/core/ngx_file.c
    examples:
      - 'mkdir /var/lib/web/data: permission denied'
      - 'mkdir() "/var/cache/web/temp" failed (13: Permission denied)'

  - id: operation-not-permitted
    wordings:
      - operation not permitted
      - Operation not permitted
    means: The kernel or a file server rejected an action, usually one that needs a privilege that the process does not have.
    causes:
      - The program changes owners, users or network settings, but runs without root or the capability.
      - A seccomp profile blocks the call.
      - An NFS server maps root to an unprivileged user.
    check: Check whether the program needs root or a capability that the pod's security context constraint does not give it.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o yaml
      - oc get scc
    vague: true
    source:
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - bminor/glibc:sysdeps/gnu/errlist.h
    examples:
      - 'chown /var/lib/data: operation not permitted'

  - id: file-not-found
    wordings:
      - no such file or directory
      - No such file or directory
    means: A file, directory or socket that the program needs does not exist.
    causes:
      - A volume is not mounted at that path, or its Secret or ConfigMap does not have the key.
      - The path differs in this version of the image.
      - Another program should create it and has not done so.
    check: Check which volume, image or program should provide the missing path, and compare the path with the pod's mounts.
    commands:
      - oc describe pod {{ pod }} -n {{ ns }}
      - oc debug node/{{ node }} -- chroot /host ls -ld {{ path }}
      - oc get events -A --field-selector type=Warning
    vague: true
    source:
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - bminor/glibc:sysdeps/gnu/errlist.h
    examples:
      - 'open /etc/web/config.yaml: no such file or directory'

  - id: disk-io-error
    wordings:
      - input/output error
      - Input/output error
      - structure needs cleaning
      - Structure needs cleaning
    means: The kernel could not read or write the device or file system.
    causes:
      - The connection to the storage was lost.
      - The disk is failing, or the file system is damaged.
    check: Read the node's kernel log to find the failing device. Save the data before any repair.
    commands:
      - oc debug node/{{ node }} -- chroot /host dmesg -T --level=err,warn
      - oc debug node/{{ node }} -- chroot /host lsblk
    source:
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - bminor/glibc:sysdeps/gnu/errlist.h
    examples:
      - 'read /var/lib/data/index: input/output error'

  - id: stale-mount
    wordings:
      - stale file handle
      - Stale file handle
      - transport endpoint is not connected
    means: An open mount or connection has lost its server.
    causes:
      - The export or file was removed or replaced on the file server.
      - The process that served a FUSE mount restarted.
    check: Check that the share still exists on the server, and whether the storage driver's pod on that node restarted.
    commands:
      - oc debug node/{{ node }} -- chroot /host findmnt -t nfs,nfs4,ceph,cifs,fuse
      - oc get pods -A -o wide --field-selector spec.nodeName={{ node }}
    source:
      - golang/go:src/syscall/zerrors_linux_amd64.go
      - bminor/glibc:sysdeps/gnu/errlist.h
    examples:
      - 'stat /var/lib/kubelet/pods/0a1b/volumes/kubernetes.io~nfs/data: stale file handle'

  - id: volume-attached-elsewhere
    wordings:
      - Multi-Attach error for volume
      - is already exclusively attached to one node
      - rbd image <_> is still being used
    means: The volume can be used by only one node at a time, and it is still attached to another node.
    causes:
      - A rolling update starts the new pod before the old one has stopped.
      - The old node is down, so the volume was not released.
      - Several replicas share one ReadWriteOnce PVC.
    check: Find the node and pod that still use the volume. Do not force a detach while that node may still write to it.
    commands:
      - oc get volumeattachments
      - oc get pods -n {{ ns }} -o wide
      - oc get nodes
    source:
      - kubernetes/cloud-provider-azure:site/content/en/FAQ/known-issues/azuredisk.md
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/controller/volume/attachdetach/reconciler/reconciler.go
      - ceph/ceph-csi:internal/rbd/rbd_attach.go
    examples:
      - Multi-Attach error for volume "pvc-0a1b" Volume is already used by pod(s) db-0

  - id: volume-not-ready
    wordings:
      - Unable to attach or mount volumes
      - unmounted volumes=
      - AttachVolume.Attach failed
    means: A volume of the pod could not be attached or mounted.
    causes:
      - The storage driver or the storage behind it fails.
      - A PVC, Secret or ConfigMap is not ready.
    check: Read the pod's FailedMount and FailedAttachVolume events, and the storage driver's log on the pod's node.
    commands:
      - oc describe pod {{ pod }} -n {{ ns }}
      - oc get volumeattachments
    vague: true
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/volumemanager/volume_manager.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/volume/util/operationexecutor/operation_generator.go
    examples:
      - 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data]'

  - id: csi-driver-missing
    wordings:
      - driver name <driver> not found in the list of registered CSI drivers
      - CSINode <_> does not contain driver <driver>
    means: The storage driver that the volume needs is not registered on this node.
    causes:
      - The driver's node pod is not running there, often because of a taint or node selector.
      - The node has just started.
      - The driver was uninstalled.
    check: Check why the CSI driver's DaemonSet has no ready pod on this node.
    commands:
      - oc get csinodes -o custom-columns='node:.metadata.name,drivers:.spec.drivers[*].name'
      - oc get daemonsets -A
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/volume/csi/csi_client.go
      - kubernetes-csi/external-attacher:pkg/controller/csi_handler.go
    examples:
      - 'MountVolume.MountDevice failed for volume "pvc-0a1b" : driver name csi.example.com not found in the list of registered CSI drivers'

  - id: csi-operation-pending
    wordings:
      - an operation with the given Volume ID <_> already exists
    means: The storage driver is still busy with an earlier call for this volume.
    causes:
      - The earlier call hangs because the storage is unhealthy or cannot be reached.
      - The earlier call is slow, for example for a large clone.
    check: Search the CSI driver's log for the first call for this volume, and find out why that call does not finish.
    commands:
      - oc get pods -A -o wide | grep -i csi
    vague: true
    source: ceph/ceph-csi:internal/util/idlocker.go
    examples:
      - 'rpc error: code = Aborted desc = an operation with the given Volume ID pvc-0a1b already exists'

  - id: storage-class-missing
    wordings:
      - storageclass.storage.k8s.io "<_>" not found
      - no persistent volumes available for this claim and no storage class is set
    means: The requested StorageClass does not exist. Or the PersistentVolumeClaim does not specify one, and no existing volume matches it.
    causes:
      - The class is misspelled, or belongs to another cluster.
      - The PVC does not specify a class, and the cluster has no default.
      - The storage operator has not created its class yet.
    check: Set the PVC's storageClassName to a class that exists, or mark one StorageClass as the default.
    commands:
      - oc get storageclasses
      - oc get pvc -n {{ ns }}
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
    examples:
      - storageclass.storage.k8s.io "fast" not found

  - id: claim-not-bound
    wordings:
      - pod has unbound immediate PersistentVolumeClaims
      - regex:[Ww]aiting for a volume to be created
    means: A PersistentVolumeClaim is not bound to a volume yet.
    causes:
      - The provisioner is not running, or fails.
      - No existing volume matches the PVC's class, size and access mode.
    check: Read the events of the PersistentVolumeClaim, and check that the provisioner of its StorageClass is running.
    commands:
      - oc describe pvc -n {{ ns }}
      - oc get storageclasses,persistentvolumes
    vague: true
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
    examples:
      - '0/6 nodes are available: pod has unbound immediate PersistentVolumeClaims.'

  - id: claim-missing
    wordings:
      - persistentvolumeclaim "<claim>" not found
      - persistentvolumeclaim "<claim>" is being deleted
    means: The pod refers to a PersistentVolumeClaim that does not exist or is being deleted.
    causes:
      - The name is misspelled, or the PVC is in another namespace.
      - The PVC was deleted, or its controller has not created it yet.
    check: Check the PVC's name and namespace. If the PVC was deleted, look for its old volume before you create a new, empty one.
    commands:
      - oc get pvc -n {{ ns }}
      - oc get persistentvolumes
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/scheduler/framework/plugins/volumebinding/volume_binding.go
    examples:
      - '0/6 nodes are available: persistentvolumeclaim "data" not found.'

  - id: file-system-not-mountable
    wordings:
      - wrong fs type, bad option, bad superblock
      - can't read superblock on
      - "'fsck' found errors on device"
      - unknown filesystem type
    means: The node could not mount the file system on this volume.
    causes:
      - The volume's fsType or a mount option is wrong.
      - The file system is damaged, or has features that this kernel does not have.
      - A clone has the same XFS UUID as a volume that is already mounted.
    check: Read the node's kernel log for the reason why the mount failed. Take a snapshot before any repair, and do not format the volume.
    commands:
      - oc debug node/{{ node }} -- chroot /host dmesg -T --level=err,warn
      - oc debug node/{{ node }} -- chroot /host lsblk -f
    source:
      - util-linux/util-linux:libmount/src/context_mount.c
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/mount-utils/mount_linux.go
    examples:
      - 'mount: /var/lib/kubelet/plugins/globalmount: wrong fs type, bad option, bad superblock on /dev/sdb, missing codepage or helper program, or other error.'

  - id: nfs-export-refused
    wordings:
      - access denied by server while mounting
      - 'failed, reason given by server: <...>'
    means: The NFS server responded, but did not allow this node to mount the path.
    causes:
      - The export does not allow the node's address.
      - The path is wrong, or is not exported.
    check: Check that the NFS server exports the volume's path to the addresses of all nodes.
    commands:
      - oc get persistentvolumes -o custom-columns='name:.metadata.name,server:.spec.nfs.server,path:.spec.nfs.path'
      - oc get nodes -o wide
    source: linux-nfs/nfs-utils:utils/mount/error.c
    examples:
      - 'mount.nfs: access denied by server while mounting nfs.example.com:/exports/data'

  - id: nfs-no-connection
    wordings:
      - 'regex:mount\.nfs4?: (?:Connection timed out|Connection refused|No route to host)'
      - requested NFS version or transport protocol is not supported
    means: The node could not start an NFS session with the server.
    causes:
      - The server is down, or a firewall blocks port 2049 or the extra ports of NFS version 3.
      - The server does not offer the NFS version in the mount options.
    check: Check that the node can reach the NFS server on port 2049, and that the server offers the NFS version in the mount options.
    commands:
      - oc get persistentvolumes -o custom-columns='name:.metadata.name,server:.spec.nfs.server,options:.spec.mountOptions'
      - oc debug node/{{ node }} -- chroot /host journalctl -k -g nfs -n 30
    source: linux-nfs/nfs-utils:utils/mount/error.c
    examples:
      - 'mount failed: exit status 32 Output: mount.nfs: Connection timed out'

  - id: iscsi-no-device
    wordings:
      - failed to get any path for iscsi disk
      - 'iscsi: failed to sendtargets to portal'
      - 'failed to find device path:'
    means: The node could not get a disk from the storage target.
    causes:
      - The portal cannot be reached from the node, or iscsid is not running.
      - The target does not allow the node's initiator name, or the CHAP login is wrong.
      - The LUN is not mapped to this node.
    check: Read the node's iscsid log, and check that the storage allows the node's initiator name.
    commands:
      - oc debug node/{{ node }} -- chroot /host journalctl -u iscsid -n 50
      - oc debug node/{{ node }} -- chroot /host cat /etc/iscsi/initiatorname.iscsi
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/volume/iscsi/iscsi_util.go
      - kubernetes-csi/csi-lib-iscsi:iscsi/iscsi.go
    examples:
      - 'MountVolume.WaitForAttach failed for volume "data" : failed to get any path for iscsi disk, last err seen:'

  - id: ceph-not-reachable
    wordings:
      - 'mount error: no mds server is up or the cluster is laggy'
      - 'rados: ret=-110<...>'
    means: The Ceph client got no response from the Ceph daemons that it needs.
    causes:
      - The monitors have no quorum, or the metadata servers or OSDs are down.
      - A firewall or a wrong MTU blocks traffic from this node to Ceph.
    check: Check the health of Ceph first. If it is healthy, check the network between this node and the Ceph pods.
    commands:
      - oc get cephclusters -A
      - oc get pods -A -o wide -l 'app in (rook-ceph-mon,rook-ceph-mds,rook-ceph-osd)'
    source:
      - ceph/ceph:src/mount/mount.ceph.c
      - ceph/ceph-csi:vendor/github.com/ceph/go-ceph/internal/errutil/strerror.go
    examples:
      - 'failed to get connection: connecting failed: rados: ret=-110, Connection timed out'

  - id: selinux-denied
    wordings:
      - 'regex:avc: +denied +\{[^}]*\}'
    means: SELinux policy does not allow this access. With permissive=1, the access was only logged.
    causes:
      - A host path or volume has a label that containers may not use.
      - Two pods with different SELinux levels share a volume.
    check: Compare the SELinux label of the file with that of the process, and correct the file's label. Do not disable SELinux.
    commands:
      - "oc debug node/{{ node }} -- chroot /host grep 'avc: *denied' /var/log/audit/audit.log | tail -n 20"
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.securityContext.seLinuxOptions}'
    source: SELinuxProject/selinux:libselinux/src/avc.c
    examples:
      - 'type=AVC msg=audit(1700000000.1:42): avc:  denied  { write } for pid=4100 comm="web" name="data"'

  - id: selinux-relabel-failed
    wordings:
      - 'regex:(?:lsetxattr|[Rr]elabel failed)[^\n]*: (?:operation not supported|read-only file system|operation not permitted|permission denied)'
      - SELinux relabeling of <_> is not allowed
    means: The runtime could not set the SELinux label of a volume's files.
    causes:
      - The file system is read-only, or cannot store labels.
      - The path is a system directory, which must not be relabeled.
    check: Find the volume that contains the path, and check that it is writable on the node and can store SELinux labels.
    commands:
      - oc describe pod {{ pod }} -n {{ ns }}
      - oc debug node/{{ node }} -- chroot /host findmnt -T {{ path }}
      - oc get events -A --field-selector type=Warning
    source:
      - cri-o/cri-o:server/label_linux.go
      - openshift/microshift:vendor/github.com/opencontainers/selinux/go-selinux/selinux_linux.go
    examples:
      - 'relabel failed /var/lib/kubelet/pods/0a1b/volumes/data: lsetxattr /var/lib/kubelet/pods/0a1b/volumes/data: read-only file system'

  - id: host-path-wrong
    wordings:
      - hostPath type check failed
    means: The path that the pod mounts from the node is missing, or is not of the expected type.
    causes:
      - The pod was written for another runtime or operating system.
      - The path exists only on other nodes, or the program that creates it has not run yet.
    check: Check that the pod's hostPath exists on its node and is of the type that the volume requests.
    commands:
      - oc debug node/{{ node }} -- chroot /host ls -ld {{ path }}
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.volumes[*].hostPath}'
      - oc get events -A --field-selector reason=FailedMount
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/volume/hostpath/host_path.go
    examples:
      - 'MountVolume.SetUp failed for volume "sock" : hostPath type check failed: /var/run/docker.sock is not a socket file'

  - id: local-storage-limit
    wordings:
      - Pod ephemeral local storage usage exceeds the total limit
      - exceeded its local ephemeral storage limit
      - Usage of EmptyDir volume "<_>" exceeds the limit
    means: The pod was evicted because it wrote more to the node's disk than its own limit allows.
    causes:
      - Logs, caches or temporary files grow without limit.
      - The limit is too small for the workload.
    check: Raise the pod's ephemeral-storage limit or emptyDir sizeLimit, or move its large files to a persistent volume.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o yaml
      - oc get events -A --field-selector reason=Evicted
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/eviction/helpers.go
    examples:
      - Usage of EmptyDir volume "cache" exceeds the limit "1Gi".

  - id: home-is-root-directory
    wordings:
      - regex:(?:mkdir|could not lock config file|(?:cannot|can't|could not) create directory|\[Errno 13\] Permission denied:) '?/+\.(?:cache|config|local|gitconfig|kube|npm|m2|docker|ssh)\b.*
    means: The program cannot write to its home directory, which is / in this container.
    causes:
      - The pod runs with an arbitrary user ID, and the image sets no HOME.
    check: Set the HOME environment variable to a writable directory, such as an emptyDir volume.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.securityContext} {.spec.containers[*].securityContext}'
    source:
      - git/git:config.c
      - golang/go:src/syscall/zerrors_linux_amd64.go
    examples:
      - 'mkdir /.cache: permission denied'
      - 'error: could not lock config file //.gitconfig: Permission denied'
