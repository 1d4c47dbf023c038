format: 1
families:
  - id: backup-bucket-has-other-data
    wordings:
      - regex:Backup store contains (?:\d+ )?invalid top-level directories
    means: Velero rejects the backup location, because its bucket or prefix contains directories that do not belong to Velero.
    causes:
      - The bucket is shared, and the location has no prefix or a wrong one.
    check: Set a prefix that only Velero uses in the backup location. Do not delete the other directories.
    commands:
      - oc get backupstoragelocations -A -o yaml
    source: vmware-tanzu/velero:pkg/persistence/object_store.go
    examples:
      - 'Backup store contains invalid top-level directories: [docker]'

  - id: backup-node-agent-missing
    wordings:
      - daemonset pod not found in running state in node
    means: Velero's node agent does not run on the pod's node, so the pod's volumes cannot be backed up there.
    causes:
      - The node has a taint that the agent does not tolerate.
      - The node agent is disabled, or crashes.
    check: Check that the node-agent DaemonSet has a ready pod on that node, and add tolerations if it has none.
    commands:
      - oc get pods -A -l name=node-agent -o wide
    source: vmware-tanzu/velero:pkg/nodeagent/node_agent.go
    examples:
      - daemonset pod not found in running state in node worker-0

  - id: backup-snapshot-class-missing
    wordings:
      - failed to get VolumeSnapshotClass for
    means: Velero found no VolumeSnapshotClass to use for this volume's CSI driver.
    causes:
      - No class of the driver has the label velero.io/csi-volumesnapshot-class.
      - The driver has no class, or cannot take snapshots.
    check: Give one VolumeSnapshotClass of this driver the label velero.io/csi-volumesnapshot-class=true.
    commands:
      - oc get volumesnapshotclasses --show-labels
    source: vmware-tanzu/velero:pkg/backup/actions/csi/pvc_action.go
    examples:
      - failed to get VolumeSnapshotClass for StorageClass fast

  - id: backup-server-restarted
    wordings:
      - found a backup with status <...>during the server starting
    means: The Velero pod restarted while the backup ran, so the backup was marked as failed.
    causes:
      - Velero exceeded its memory limit.
      - Its pod was evicted, or its configuration changed.
    check: Find out why the Velero pod restarted, and raise its memory limit if it was OOMKilled. Then run the backup again.
    commands:
      - oc get pods -A -l component=velero
    source: vmware-tanzu/velero:pkg/cmd/server/server.go
    examples:
      - found a backup with status "InProgress" during the server starting, mark it as "Failed"
