format: 1
families:
  - id: iscsid-not-running
    wordings:
      - can not connect to iSCSI daemon<...>
      - could not connect to iscsid<...>
      - regex:(?i)iscsi.*exit (?:status|code):? 20\b
    means: iscsiadm cannot reach the iscsid daemon on the node (exit code 20).
    causes:
      - iscsid.service is not enabled on the node.
      - iscsid fails to start because the node has no initiator name.
    check: Check that iscsid runs on the node. Enable iscsid.service with a MachineConfig if it does not.
    commands:
      - oc adm node-logs {{ node }} -u iscsid --tail=50
    source:
      - open-iscsi/open-iscsi:usr/iscsid_req.c
      - open-iscsi/open-iscsi:usr/iscsi_err.c
    examples:
      - 'iscsi: failed to sendtargets to portal 192.0.2.9:3260 output: , err exit status 20'
      - 'iscsiadm: Could not perform SendTargets discovery: could not connect to iscsid'

  - id: iscsi-login-refused
    wordings:
      - iSCSI login failed due to authorization failure
      - regex:(?i)iscsi.*exit (?:status|code):? 24\b
    means: The iSCSI target rejected the node's login (iscsiadm exit code 24).
    causes:
      - The CHAP user or secret is wrong.
      - The node's initiator name is not allowed on the storage.
    check: Compare the CHAP credentials and the node's initiator name with what the storage allows.
    commands:
      - oc debug node/{{ node }} -- chroot /host cat /etc/iscsi/initiatorname.iscsi
    source: open-iscsi/open-iscsi:usr/iscsi_err.c
    examples:
      - 'iscsiadm: initiator reported error (24 - iSCSI login failed due to authorization failure)'

  - id: iscsi-portal-unreachable
    wordings:
      - (8 - connection timed out)
      - (4 - encountered connection failure)
      - regex:(?i)(?:iscsiadm|sendtargets).*exit (?:status|code):? [48]\b
    means: The node cannot connect to the iSCSI portal (iscsiadm exit code 4 or 8).
    causes:
      - The node has no address or route on the storage network.
      - A firewall blocks port 3260, or the portal is down.
    check: Check that the node can reach every portal address of the storage on port 3260.
    commands:
      - oc debug node/{{ node }} -- chroot /host ip route show
      - oc adm node-logs {{ node }} -u iscsid --tail=50
    source: open-iscsi/open-iscsi:usr/iscsi_err.c
    examples:
      - 'iscsiadm: initiator reported error (8 - connection timed out)'

  - id: iscsi-no-target
    wordings:
      - 'iscsiadm: No portals found'
      - 'iscsiadm: No records found'
      - regex:(?i)iscsi.*exit (?:status|code):? 21\b
    means: iscsiadm found no target, record or session for the request (exit code 21).
    causes:
      - The storage shows no target to this node's initiator name.
      - The volume has a wrong target name, or the node has no session yet.
    check: Check that the storage maps the volume's target to the node's initiator name.
    commands:
      - oc debug node/{{ node }} -- chroot /host cat /etc/iscsi/initiatorname.iscsi
    source:
      - open-iscsi/open-iscsi:usr/iscsiadm.c
      - open-iscsi/open-iscsi:usr/iscsi_err.c
    examples:
      - 'iscsiadm: No portals found'

  - id: block-device-held
    wordings:
      - already mounted or mount point busy
      - is apparently in use by the system
    means: Something else on the node is using the disk or its mount point, so it cannot be mounted or formatted.
    causes:
      - multipathd has claimed the disk, and the driver uses the single path.
      - LVM activated a volume group on it, or an earlier mount remains.
    check: Check with lsblk whether a multipath or LVM device is using the disk. Do not force a format.
    commands:
      - oc debug node/{{ node }} -- chroot /host lsblk
    source:
      - util-linux/util-linux:libmount/src/context_mount.c
      - tytso/e2fsprogs:misc/util.c
    examples:
      - 'mount: /var/lib/kubelet/plugins/globalmount: /dev/sdb already mounted or mount point busy.'

  - id: block-device-missing
    wordings:
      - special device <_> does not exist
    means: The device or path that should be mounted does not exist on the node.
    causes:
      - The disk was detached, or has a different name since a reboot.
      - The node lost its session to the storage.
    check: Check that the disk shows in lsblk on the node. For a local volume, use its path under /dev/disk/by-id.
    commands:
      - oc debug node/{{ node }} -- chroot /host lsblk
      - oc get volumeattachments
    source: util-linux/util-linux:libmount/src/context_mount.c
    examples:
      - 'mount: /var/lib/kubelet/pods/0a1b: special device /dev/sdc does not exist.'

  - id: mount-helper-missing
    wordings:
      - you might need a /sbin/mount.
    means: The mount failed with the error that is typical when the mount helper for a network file system is missing.
    causes:
      - mount.nfs or mount.cifs is not on the node or in the driver's image.
      - A mount option is wrong.
    check: Check that the mount helper for the volume's type exists where the mount runs, and check the mount options.
    commands:
      - oc debug node/{{ node }} -- chroot /host ls /usr/sbin | grep '^mount'
    source: util-linux/util-linux:libmount/src/context_mount.c
    examples:
      - bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.

  - id: unmount-busy
    wordings:
      - ': target is busy'
    means: The volume cannot be unmounted, because a process or another mount still uses it.
    causes:
      - A container's process has not ended.
      - An agent on the node has files open there.
    check: Find the process on the node that still uses the mount. Do not force the unmount while it may write.
    commands:
      - oc debug node/{{ node }} -- chroot /host findmnt
    source: util-linux/util-linux:libmount/src/context_umount.c
    examples:
      - 'umount: /var/lib/kubelet/plugins/globalmount: target is busy.'

  - id: file-system-needs-repair
    wordings:
      - UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY
    means: The ext file system on the volume is damaged in a way that the automatic check does not repair.
    causes:
      - The node lost the storage or its power during a write.
      - Two nodes mounted the volume at the same time.
    check: Take a snapshot of the volume, and stop every pod that uses it. Only then run fsck on it manually.
    commands:
      - oc get volumeattachments
    source: tytso/e2fsprogs:e2fsck/util.c
    examples:
      - '''fsck'' found errors on device /dev/sdb but could not correct them: /dev/sdb: UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY.'

  - id: file-system-too-new
    wordings:
      - 'has unsupported feature(s):'
    means: The ext file system has features that this version of e2fsprogs does not know.
    causes:
      - It was formatted by a newer driver image or operating system.
    check: Use a driver or node that is as new as the one that formatted the volume. Do not format it again.
    commands:
      - oc get nodes -o wide
    source: tytso/e2fsprogs:e2fsck/unix.c
    examples:
      - '/dev/sdb has unsupported feature(s): FEATURE_C12'

  - id: nfs-locking-unavailable
    wordings:
      - rpc.statd is not running
      - No locks available
    means: File locking is not available, which on NFS version 3 means that rpc.statd or the server's lock service cannot be reached.
    causes:
      - rpc-statd does not run on the node.
      - A firewall blocks the lock service's ports.
    check: Mount the volume with NFS version 4.1, or check rpc-statd on the node and the lock service on the server.
    commands:
      - oc get persistentvolumes -o custom-columns='name:.metadata.name,server:.spec.nfs.server,options:.spec.mountOptions'
    source:
      - linux-nfs/nfs-utils:utils/mount/nfsmount.c
      - bminor/glibc:sysdeps/gnu/errlist.h
    examples:
      - 'mount.nfs: rpc.statd is not running but is required for remote locking.'

  - id: nfs-option-wrong
    wordings:
      - an incorrect mount option was specified
    means: The node's NFS client does not accept one of the volume's mount options.
    causes:
      - An option is misspelled, or does not match the NFS version.
    check: Correct mountOptions in the PersistentVolume and in its StorageClass.
    commands:
      - oc get persistentvolumes -o custom-columns='name:.metadata.name,server:.spec.nfs.server,options:.spec.mountOptions'
    source: linux-nfs/nfs-utils:utils/mount/error.c
    examples:
      - 'mount.nfs: an incorrect mount option was specified'

  - id: nfs-server-not-resolved
    wordings:
      - Failed to resolve server <...>
    means: The NFS server's name could not be resolved where the mount runs, which is usually the node.
    causes:
      - The name is that of a Service, which nodes do not resolve.
      - The DNS record is missing.
    check: Use an NFS server name that the nodes can resolve, or its IP address.
    commands:
      - oc get persistentvolumes -o custom-columns='name:.metadata.name,server:.spec.nfs.server,options:.spec.mountOptions'
    source: linux-nfs/nfs-utils:utils/mount/stropts.c
    examples:
      - 'mount.nfs: Failed to resolve server nfs.shop.svc: Name or service not known'

  - id: lvm-group-full
    wordings:
      - Volume group "<_>" has insufficient free space
      - Cannot create new thin volume, free space in
    means: The LVM volume group or thin pool on the node has no space for the volume.
    causes:
      - The volumes on this node have used up its disks.
    check: Add a disk to the node's volume group, or delete PersistentVolumeClaims that are no longer needed.
    commands:
      - oc debug node/{{ node }} -- chroot /host lsblk
    source: lvmteam/lvm2:lib/metadata/lv_manip.c
    examples:
      - 'Volume group "vg1" has insufficient free space (255 extents): 2560 required.'

  - id: lvm-disk-refused
    wordings:
      - ': device is partitioned'
      - device is a multipath component
    means: LVM rejects the disk, because it has partitions or is one path of a multipath device.
    causes:
      - The disk was used before.
      - A single path was specified instead of the multipath device.
    check: Check with lsblk what is on the disk, and specify an empty disk or the multipath device. Wipe a disk only when you are sure that its data is not needed.
    commands:
      - oc debug node/{{ node }} -- chroot /host lsblk -f
    source: lvmteam/lvm2:lib/cache/lvmcache.c
    examples:
      - 'Cannot use /dev/sdb: device is partitioned'

  - id: ceph-disk-of-other-cluster
    wordings:
      - 'regex:osd\.\d+: \S+ belonging to a different ceph cluster'
    means: The disk contains an OSD of another Ceph cluster, so Rook does not use it.
    causes:
      - The storage cluster was installed again on disks that were not wiped.
      - The monitors' data was lost, and a new cluster was created instead.
    check: Find out whether the data of the earlier Ceph cluster is still needed. Do not wipe the disk before you know, because it may be the only copy.
    commands:
      - oc get cephclusters -A
    source: rook/rook:pkg/daemon/ceph/osd/volume.go
    examples:
      - 'skipping osd.0: "0a1b" belonging to a different ceph cluster "2c3d"'

  - id: ceph-no-usable-disk
    wordings:
      - no devices matched the storage settings for this node
    means: Rook found no disk on this node that is both selected and empty, so it creates no OSD there.
    causes:
      - The disks have partitions or a file system.
      - The device names or filter do not match.
    check: Read the log of the node's rook-ceph-osd-prepare pod to see why each disk was skipped.
    commands:
      - oc get pods -A -l app=rook-ceph-osd-prepare -o wide
      - oc debug node/{{ node }} -- chroot /host lsblk -f
    source: rook/rook:pkg/daemon/ceph/osd/daemon.go
    examples:
      - no devices matched the storage settings for this node

  - id: ceph-osd-not-ok-to-stop
    wordings:
      - OSD <_> is not ok to stop
    means: Ceph would lose access to some data if this OSD stopped now, so Rook waits.
    causes:
      - Another OSD is down, or data is still being recovered.
      - A pool has only one copy.
    check: Get the other OSDs running, and wait until all placement groups are active and clean. Do not stop this OSD by force.
    commands:
      - oc get cephclusters -A
      - oc get pods -A -l app=rook-ceph-osd -o wide
    source: rook/rook:pkg/daemon/ceph/client/osd.go
    examples:
      - OSD 2 is not ok to stop

  - id: ceph-cluster-id-unknown
    wordings:
      - missing configuration for cluster ID
    means: The Ceph CSI driver's configuration has no monitors for the clusterID of this StorageClass or volume.
    causes:
      - The clusterID is wrong.
      - The operator has not written the driver's ConfigMap.
    check: Compare the StorageClass's clusterID with the entries in the Ceph CSI driver's ConfigMap.
    commands:
      - oc get storageclasses -o yaml
    source: ceph/ceph-csi:internal/util/csiconfig.go
    examples:
      - missing configuration for cluster ID "rook-ceph"

  - id: ceph-rbd-not-shareable
    wordings:
      - multi node access modes are only supported on rbd
    means: A Ceph RBD volume with a file system cannot be ReadWriteMany.
    causes:
      - The PVC uses the RBD StorageClass instead of the CephFS one.
    check: Use a CephFS StorageClass for this PVC, or request ReadWriteOnce.
    commands:
      - oc get storageclasses
      - oc get pvc -n {{ ns }}
    source: ceph/ceph-csi:internal/rbd/controllerserver.go
    examples:
      - multi node access modes are only supported on rbd

  - id: snapshot-class-missing
    wordings:
      - cannot find default snapshot class
      - default snapshot classes were found
    means: The snapshot does not specify a VolumeSnapshotClass, and its driver does not have exactly one default class.
    causes:
      - No class, or more than one, is marked as the default.
    check: Specify a VolumeSnapshotClass in the snapshot, or mark exactly one class of this driver as the default.
    commands:
      - oc get volumesnapshotclasses -o yaml
    source: openshift/csi-external-snapshotter:pkg/common-controller/snapshot_controller.go
    examples:
      - cannot find default snapshot class

  - id: volume-smaller-than-source
    wordings:
      - is less than the size <_> for the source snapshot
      - target resources requests storage size is smaller than the source
    means: The new PersistentVolumeClaim is smaller than the snapshot or volume that it is copied from.
    causes:
      - The source was expanded, or the storage rounded its size up.
    check: Request at least the size of the source in the new PVC.
    commands:
      - oc get volumesnapshots,pvc -n {{ ns }}
    source:
      - kubernetes-csi/external-provisioner:pkg/controller/controller.go
      - kubevirt/containerized-data-importer:pkg/controller/clone-controller.go
    examples:
      - requested volume size 1073741824 is less than the size 2147483648 for the source snapshot db

  - id: csi-topology-missing
    wordings:
      - regex:no topology key found (?:on CSINode|for node)
    means: The CSI driver has reported no zone or other topology for the chosen node.
    causes:
      - The driver's node pod is not running there, or registered before the node had its zone.
    check: Check that the CSI driver's pod on that node is ready, and that the node's CSINode lists topologyKeys.
    commands:
      - oc get csinodes -o yaml
    source: kubernetes-csi/external-provisioner:pkg/controller/topology.go
    examples:
      - no topology key found for node worker-0

  - id: volume-not-expandable
    wordings:
      - only dynamically provisioned pvc can be resized
    means: The PersistentVolumeClaim cannot be expanded, because it has no StorageClass that allows volume expansion.
    causes:
      - allowVolumeExpansion is not set, or the volume was created manually.
    check: Set allowVolumeExpansion on the StorageClass if its driver supports that. Otherwise copy the data to a larger PVC.
    commands:
      - oc get storageclasses
      - oc get pvc -n {{ ns }}
    source: openshift/microshift:deps/github.com/openshift/kubernetes/plugin/pkg/admission/storage/persistentvolume/resize/admission.go
    examples:
      - only dynamically provisioned pvc can be resized

  - id: volume-cannot-shrink
    wordings:
      - 'storage: Forbidden: field can not be less than'
    means: The size of a PersistentVolumeClaim cannot be reduced.
    causes:
      - The PVC was expanded manually, and a manifest or operator still has the old size.
    check: Set the size in the manifest to the PVC's current size.
    commands:
      - oc get storageclasses
      - oc get pvc -n {{ ns }}
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/apis/core/validation/validation.go
    examples:
      - 'spec.resources.requests.storage: Forbidden: field can not be less than previous value'

  - id: volume-bound-to-other-claim
    wordings:
      - already bound to a different claim
    means: The PersistentVolumeClaim requests a PersistentVolume whose claimRef refers to another PVC.
    causes:
      - The PVC was deleted and created again, and the volume still has the old PVC's UID.
    check: Read the volume's claimRef, and check whether that PVC still exists. Set the volume's reclaim policy to Retain before you change anything.
    commands:
      - oc get persistentvolumes
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
    examples:
      - volume "pv-1" already bound to a different claim.

  - id: claim-lost-volume
    wordings:
      - Bound claim has lost its PersistentVolume
    means: The PersistentVolume object that this PersistentVolumeClaim was bound to no longer exists.
    causes:
      - The object was deleted, or a restore recreated only the PVC.
    check: Check on the storage system whether the disk still exists before you delete the PVC.
    commands:
      - oc get persistentvolumes
      - oc get pvc -n {{ ns }}
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
    examples:
      - Bound claim has lost its PersistentVolume

  - id: volume-ownership-slow
    wordings:
      - and fsGroup set. If the volume has a lot of files
    means: The kubelet changes the group of every file in the volume before the pod starts, which is slow with many files.
    causes:
      - The pod has an fsGroup, and no fsGroupChangePolicy.
    check: Set fsGroupChangePolicy to OnRootMismatch in the pod's securityContext if the pod starts slowly.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.securityContext} {.spec.containers[*].securityContext}'
    vague: true
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/volume/volume_linux.go
    examples:
      - Setting volume ownership for /var/lib/kubelet/pods/0a1b and fsGroup set. If the volume has a lot of files then setting volume ownership could be slow
