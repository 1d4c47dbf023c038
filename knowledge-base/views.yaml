# What the timeline, the overview and `get` know about a cluster.
format: 1

# What `get all` stands for, in the order that `oc` lists it.
all:
  - Pod
  - ReplicationController
  - Service
  - DaemonSet.apps
  - Deployment.apps
  - ReplicaSet.apps
  - StatefulSet.apps
  - HorizontalPodAutoscaler.autoscaling
  - CronJob.batch
  - Job.batch
  - DeploymentConfig.apps.openshift.io
  - BuildConfig.build.openshift.io
  - ImageStream.image.openshift.io
  - Route.route.openshift.io

# Alerts about housekeeping, and about risks that have broken nothing.
harmless_alerts:
  - AlertmanagerReceiversNotConfigured
  - APIRemovedInNextEUSReleaseInUse
  - APIRemovedInNextReleaseInUse
  - CannotRetrieveUpdates
  - ClusterNotUpgradeable
  - InsightsDisabled
  - InsightsRecommendationActive
  - KubeCPUOvercommit
  - KubeMemoryOvercommit
  - OpenShiftUpdateRiskMightApply
  - PodDisruptionBudgetAtLimit
  - SimpleContentAccessNotAvailable
  - TechPreviewNoUpgrade
  - UpdateAvailable
  - Watchdog

# The changes of condition that the timeline shows.
conditions:
  # Whose, and in which lane.
  lanes:
    ClusterOperator.config.openshift.io: operator
    Node: node
    MachineConfigPool.machineconfiguration.openshift.io: node
  # Shown whatever their status, and unhealthy unless True.
  good: [Available, Ready]
  # Shown only when True.
  bad: [Degraded, MemoryPressure, DiskPressure, PIDPressure]
  neutral: [Progressing, Updating, Updated]

# Events about a Node, by reason. `says` follows the node's name, and `sign` is what it counts as in an episode.
node_events:
  Rebooted: {lane: reboot, says: was rebooted, sign: reboot}
  NodeNotReady: {lane: node, says: was reported not ready, unhealthy: true, sign: node-down}
  NodeNotSchedulable: {lane: node, says: was cordoned}
  SystemOOM: {lane: node, says: ran out of memory, unhealthy: true, sign: node-down}

# Lines in a node's journal, by their name in measures.yaml.
journal_lines:
  planned-reboot: {lane: reboot, says: started a reboot to apply its MachineConfig, sign: rollout}
  boot: {lane: reboot, says: booted, sign: reboot}
  kubelet-start: {lane: node, says: started its kubelet}

# Reasons of the events with which an operator begins to roll a change out. An episode that starts with one is planned.
rollout_events: [NodeTargetRevisionChanged, OSUpdateStarted, SetDesiredConfig]
