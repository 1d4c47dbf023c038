# How pasted tables, descriptions and fragments become partial objects. A table's headings are those of columns.yaml.
format: 1

# The kind that a heading stands for where it fits several, or has only one telling column.
usual: [Event, ReplicaSet.apps, Endpoints, StatefulSet.apps, ServiceAccount]
# The kinds whose rows are known without a heading or a command.
headless: [Pod, Node, ClusterOperator.config.openshift.io, MachineConfigPool.machineconfiguration.openshift.io, Event]
# What these headings usually mean for a kind that columns.yaml lacks.
custom_columns:
  NAME: name
  AGE: age
  READY: {condition: [Ready, status]}
  AVAILABLE: {condition: [Available, status]}
  PROGRESSING: {condition: [Progressing, status]}
  DEGRADED: {condition: [Degraded, status]}
  PHASE: {text: status.phase}
# What a field's cell looks like, which places it in a row that has lost its alignment. Any other is one word, or empty.
shapes:
  type: '\S+'
  reason: '\w+'
  involvedObject.fieldPath: '(spec\.\S+)?'
  status.phase: '([A-Z][A-Za-z]+)?'
  status.reason: '([A-Z]\w+)?'
  status.nodeInfo.kubeletVersion: 'v\d+\.\d+\S*'
  status.nodeInfo.osImage: '.+'
  status.nodeInfo.kernelVersion: '\d\S+|<unknown>'
  status.nodeInfo.containerRuntimeVersion: '\S+://\S+|<unknown>'
  status.configuration.name: '(rendered-\S+)?'
  status.machineCount: '\d+'
  status.readyMachineCount: '\d+'
  status.updatedMachineCount: '\d+'
  status.degradedMachineCount: '\d+'
  status.provisioning.state: '([a-z]+( [a-z]+){0,3})?'
  status.errorType: '(([a-z]+ ){1,2}error)?'
  spec.consumerRef.name: '([a-z0-9.]+-[a-z0-9.-]+)?'
  spec.online: 'true|false'
  spec.displayName: '.*'
  spec.publisher: '.*'
  spec.sourceType: '[a-z]+'
  spec.version: '(\d+\.\d+\S*)?'
  spec.replaces: '([a-z]\S*\.v?\d\S*)?'
  spec.schedule: '@.+|\S+( \S+){4,5}'
  spec.capacity.storage: '\d\S*'
  spec.providerID: '(\S+://\S*)?'

# The STATUS of a pod that has failed for good, and of one whose container has just ended. Any other word is why one waits.
pod_failures: >-
  Evicted OutOfcpu OutOfmemory OutOfpods OutOfephemeral-storage UnexpectedAdmissionError TopologyAffinityError NodeAffinity NodePorts
  Shutdown NodeShutdown Terminated DeadlineExceeded ContainerStatusUnknown Preempting Failed
container_ends: Error OOMKilled ContainerCannotRun StartError Completed

# What tells the kind of a fragment.
conditions:
  Pod: PodScheduled ContainersReady PodReadyToStartContainers DisruptionTarget
  Node: MemoryPressure DiskPressure PIDPressure NetworkUnavailable
  Namespace: NamespaceDeletionDiscoveryFailure NamespaceContentRemaining NamespaceFinalizersRemaining NamespaceDeletionContentFailure
  Deployment.apps: ReplicaFailure
  HorizontalPodAutoscaler.autoscaling: AbleToScale ScalingActive
  ClusterVersion.config.openshift.io: RetrievedUpdates ReleaseAccepted ImplicitlyEnabledCapabilities
  MachineConfigPool.machineconfiguration.openshift.io: NodeDegraded RenderDegraded
  Subscription.operators.coreos.com: CatalogSourcesUnhealthy ResolutionFailed InstallPlanPending InstallPlanFailed BundleUnpackFailed
  Machine.machine.openshift.io: InstanceExists Drainable Terminable
status_keys:
  Pod: containerStatuses initContainerStatuses qosClass podIP
  Node: nodeInfo daemonEndpoints
  DaemonSet.apps: desiredNumberScheduled
  ClusterOperator.config.openshift.io: relatedObjects
  ClusterVersion.config.openshift.io: versionHash availableUpdates
  MachineConfigPool.machineconfiguration.openshift.io: degradedMachineCount
  ClusterServiceVersion.operators.coreos.com: requirementStatus
  Subscription.operators.coreos.com: currentCSV catalogHealth
  InstallPlan.operators.coreos.com: bundleLookups catalogSources
  BareMetalHost.metal3.io: operationalStatus

# `describe` leaves out the message of these conditions. The controller writes the same words into an event.
told_by_events:
  - {kinds: [Pod], event: FailedScheduling, condition: PodScheduled, status: 'False', reason: Unschedulable}
  - kinds: [ReplicaSet.apps, ReplicationController, Deployment.apps]
    event: FailedCreate
    until: SuccessfulCreate
    condition: ReplicaFailure
    status: 'True'
    reason: FailedCreate

# The generic form of `describe` prints a list of one item as it prints a map.
lists: >-
  conditions history versions relatedObjects ownerReferences finalizers webhooks rules ports addresses requirementStatus dependents
  bundleLookups catalogHealth plan components containers initContainers volumes env tolerations taints matchExpressions zones source
  parents ingress nodeStatuses deployments owned required overrides

# The fields of `describe`:
#   {text: PATH}, {value: PATH}, {time: PATH}, {list: PATH}, {pairs: PATH}, {selector: PATH}
#   {counts: {WORD: PATH}}    numbers, each known by the word after it
#   {section: {KEY: PATH}}    the lines below it
#   {cell: CELL}              as in a table
# Other words name a reader in src/ingest/pasted/fields.rs.
common:
  Namespace: {text: metadata.namespace}
  Labels: {pairs: metadata.labels}
  Annotations: {pairs: metadata.annotations}
  CreationTimestamp: {time: metadata.creationTimestamp}
  Finalizers: {list: metadata.finalizers}
  Controlled By: owner
  Conditions: conditions
  Events: events
template:
  Labels: {pairs: metadata.labels}
  Annotations: {pairs: metadata.annotations}
  Service Account: {text: spec.serviceAccountName}
  Init Containers: init-containers
  Containers: containers
  Volumes: volumes
  Topology Spread Constraints: skip
  Priority Class Name: {text: spec.priorityClassName}
  Node-Selectors: {pairs: spec.nodeSelector}
  Tolerations: tolerations
# The kind is the one that has the most of its `marks`, and then the fewest missing.
described:
  Pod:
    marks: [QoS Class, Node, Containers, Init Containers]
    fields:
      Priority: {value: spec.priority}
      Priority Class Name: {text: spec.priorityClassName}
      Service Account: {text: spec.serviceAccountName}
      Node: pod-node
      Start Time: {time: status.startTime}
      Status: phase
      Termination Grace Period: skip
      Reason: {text: status.reason}
      Message: {text: status.message}
      IP: {text: status.podIP}
      IPs: skip
      NominatedNodeName: {text: status.nominatedNodeName}
      Init Containers: init-containers
      Containers: containers
      Ephemeral Containers: skip
      Readiness Gates: skip
      Conditions: conditions
      Volumes: volumes
      QoS Class: {text: status.qosClass}
      Node-Selectors: {pairs: spec.nodeSelector}
      Tolerations: tolerations
    optional: >-
      metadata.ownerReferences spec.initContainers spec.priorityClassName status.initContainerStatuses status.containerStatuses
      status.conditions status.reason status.message status.startTime
  Node:
    marks: [Roles, Unschedulable, System Info, Non-terminated Pods]
    fields:
      Roles: skip
      Taints: taints
      Unschedulable: {value: spec.unschedulable}
      Lease: lease
      Conditions: conditions
      Addresses: addresses
      Capacity: {pairs: status.capacity}
      Allocatable: {pairs: status.allocatable}
      System Info:
        section:
          Boot ID: status.nodeInfo.bootID
          Kernel Version: status.nodeInfo.kernelVersion
          OS Image: status.nodeInfo.osImage
          Operating System: status.nodeInfo.operatingSystem
          Architecture: status.nodeInfo.architecture
          Container Runtime Version: status.nodeInfo.containerRuntimeVersion
          Kubelet Version: status.nodeInfo.kubeletVersion
      PodCIDR: {text: spec.podCIDR}
      ProviderID: {text: spec.providerID}
      Non-terminated Pods: skip
      Allocated resources: skip
  Deployment.apps:
    marks: [StrategyType, NewReplicaSet]
    fields:
      Selector: {selector: spec.selector}
      Replicas:
        counts:
          {desired: spec.replicas, updated: status.updatedReplicas, total: status.replicas, available: status.availableReplicas,
          unavailable: status.unavailableReplicas}
      StrategyType: {text: spec.strategy.type}
      Pod Template: template
      Conditions: conditions
      OldReplicaSets: skip
      NewReplicaSet: skip
    optional: status.conditions
  DaemonSet.apps:
    marks: [Desired Number of Nodes Scheduled, Pods Status]
    fields:
      Selector: {selector: spec.selector}
      Desired Number of Nodes Scheduled: {value: status.desiredNumberScheduled}
      Current Number of Nodes Scheduled: {value: status.currentNumberScheduled}
      Number of Nodes Scheduled with Up-to-date Pods: {value: status.updatedNumberScheduled}
      Number of Nodes Scheduled with Available Pods: {value: status.numberAvailable}
      Number of Nodes Misscheduled: {value: status.numberMisscheduled}
      Pod Template: template
  StatefulSet.apps:
    marks: [Update Strategy, Volume Claims, Pods Status]
    fields:
      Selector: {selector: spec.selector}
      Replicas: {counts: {desired: spec.replicas, total: status.replicas}}
      Update Strategy: skip
      Pod Template: template
      Volume Claims: skip
  Job.batch:
    marks: [Pods Statuses]
    fields:
      Selector: {selector: spec.selector}
      Parallelism: {value: spec.parallelism}
      Completions: {value: spec.completions}
      Suspend: {value: spec.suspend}
      Start Time: {time: status.startTime}
      Completed At: {time: status.completionTime}
      Pods Statuses: {counts: {Active: status.active, Running: status.active, Succeeded: status.succeeded, Failed: status.failed}}
      Pod Template: template
    optional: metadata.ownerReferences status.completionTime
  CronJob.batch:
    marks: [Concurrency Policy]
    fields:
      Schedule: {text: spec.schedule}
      Concurrency Policy: {text: spec.concurrencyPolicy}
      Suspend: {value: spec.suspend}
      Pod Template: skip
      Last Schedule Time: {time: status.lastScheduleTime}
      Active Jobs: {list: status.active}
  ReplicaSet.apps:
    marks: [Pods Status]
    fields:
      Selector: {selector: spec.selector}
      Replicas: {counts: {current: status.replicas, desired: spec.replicas}}
      Pods Status: skip
      Pod Template: template
    optional: metadata.ownerReferences status.conditions
  Service:
    marks: [Session Affinity, TargetPort]
    fields:
      Selector: {pairs: spec.selector}
      Type: {text: spec.type}
      IP: {cell: {or: [spec.clusterIP, <none>]}}
      External IPs: {list: spec.externalIPs}
      LoadBalancer Ingress: balancer
      Port: port
      TargetPort: target-port
      NodePort: node-port
      Endpoints: skip
      Session Affinity: {text: spec.sessionAffinity}
    optional: spec.externalIPs spec.ports status.loadBalancer
  Endpoints:
    marks: [Subsets]
    fields: {Subsets: subsets}
  PersistentVolumeClaim:
    marks: [Used By, Mounted By]
    fields:
      StorageClass: {cell: storage-class}
      Status: phase
      Volume: {text: spec.volumeName}
      Capacity: {text: status.capacity.storage}
      Access Modes: {cell: {access-modes: status.accessModes}}
      VolumeMode: {text: spec.volumeMode}
      Used By: skip
  PersistentVolume:
    marks: [Reclaim Policy]
    fields:
      StorageClass: {cell: storage-class}
      Status: phase
      Claim: {cell: {pair: [spec.claimRef.namespace, spec.claimRef.name]}}
      Reclaim Policy: {text: spec.persistentVolumeReclaimPolicy}
      Access Modes: {cell: {access-modes: spec.accessModes}}
      Capacity: {text: spec.capacity.storage}
      Node Affinity: skip
      Message: {text: status.message}
      Source: skip
  StorageClass.storage.k8s.io:
    marks: [IsDefaultClass]
    fields:
      IsDefaultClass: default-class
      Annotations: skip
      Provisioner: {text: provisioner}
      ReclaimPolicy: {text: reclaimPolicy}
      VolumeBindingMode: {text: volumeBindingMode}
  ResourceQuota:
    marks: [Resource]
    fields: {Resource: quota}
  ServiceAccount:
    marks: [Mountable secrets, Image pull secrets]
    fields: {}
  Namespace:
    marks: [No resource quota., Resource Quotas]
    fields: {Status: {text: status.phase}, Conditions: conditions, Resource Quotas: skip, Resource Limits: skip}
  CertificateSigningRequest.certificates.k8s.io:
    marks: [Requesting User]
    fields:
      Requesting User: {text: spec.username}
      Signer: {text: spec.signerName}
      Status: {cell: request-condition}
  HorizontalPodAutoscaler.autoscaling:
    marks: [Max replicas]
    fields:
      Reference: {cell: {pair: [spec.scaleTargetRef.kind, spec.scaleTargetRef.name]}}
      Min replicas: {value: spec.minReplicas}
      Max replicas: {value: spec.maxReplicas}
