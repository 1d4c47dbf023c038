format: 1
id: update-risk-exposure
title: Release {{ release }} carries the published update risk {{ risk.name }}
summary: The release carries a published update risk
class: symptom
severity: info
product: openshift
latent: true
# The releases for which the update graph declares each risk. `when` is what a bundle can tell of who is exposed.
table:
  - name: InvalidArchitectureValueOfMachinesetsAnnotation
    versions: [">=4.19.0 <=4.19.8"]
    harm: the boot image update rejects MachineSets whose autoscaler annotation has several labels
    when: size(list('Machine.machine.openshift.io').gatheredOnly()) > 0
  - name: OSUpdateFailureDueToImagePullPolicy
    versions: [">=4.19.12 <=4.19.15", "4.20.0"]
    harm: a restrictive image policy makes the OS update fail
    when: has(ref('Image.config.openshift.io', '', 'cluster').spec.registrySources)
  - name: MCOContainerRuntimeConfigStaleFinalizer
    versions: [">=4.17.11 <=4.17.24"]
    harm: the finalizer of a ContainerRuntimeConfig names a MachineConfig that is gone
    when: size(list('ContainerRuntimeConfig.machineconfiguration.openshift.io').gatheredOnly()) > 0
  - name: LeakedMachineConfigBlocksMCO
    versions: [">=4.11.26 <=4.11.32", ">=4.12.2 <=4.12.7"]
    harm: an orphaned generated MachineConfig stalls the update
    when: size(cluster.history) > 1
  - name: MachineConfigNodesV1AlphaControlPlaneLabels
    versions: [">=4.19.12 <=4.19.13"]
    harm: the update needs a control-plane label that old nodes lack
    when: >-
      list('Node').gatheredOnly().exists(n, n.isControlPlane() && !('node-role.kubernetes.io/control-plane' in
      n.labels))
  - name: KubeletStartFailingFromRestoreconTimeout
    versions: [">=4.18.0 <=4.18.12"]
    harm: the kubelet does not start, as restorecon walks all of its directory
  - name: HighNodeStatusReportFrequency
    versions: ["4.12.51", ">=4.13.33 <=4.13.36", ">=4.14.12 <=4.14.15"]
    harm: kubelets report their status so often that they load the control plane
  - name: ShortNameImageReferences
    versions: [">=4.21.0 <=4.21.1"]
    harm: images that are named without a registry cannot be pulled
  - name: SigstoreSignatureMirroring
    versions: ["4.21.0"]
    harm: a mirrored release lacks the Sigstore signature that it needs
    when: >-
      size((list('ImageDigestMirrorSet.config.openshift.io') +
      list('ImageContentSourcePolicy.operator.openshift.io')).gatheredOnly()) > 0
  - name: SeccompFilterErrno524
    versions: [">=4.13.0 <=4.13.9"]
    harm: containers fail to start with seccomp error 524
  - name: ARM64SecCompError524
    versions: [">=4.11.0 <=4.11.26"]
    harm: containers on arm64 nodes fail to start with seccomp error 524
    when: list('Node').gatheredOnly().exists(n, n.labels['kubernetes.io/arch'] == 'arm64')
  - name: RuncShareProcessNamespace
    versions: ["4.12.83", "4.14.59", "4.16.53", "4.17.44", "4.18.29", ">=4.19.19 <=4.19.20", ">=4.20.4 <=4.20.6"]
    harm: runc cannot start the containers of pods that set shareProcessNamespace
  - name: AWSECRLegacyCredProvider
    versions: [">=4.14.0 <=4.14.10"]
    harm: pulls from Amazon ECR with the role of the node fail
    when: cluster.platform == 'AWS'
  - name: OVNKubeMasterDSPrestop
    versions: [">=4.12.41 <=4.12.47", ">=4.13.16 <=4.13.29"]
    harm: the update stalls on the ovnkube-master DaemonSet
    when: cluster.networkType == 'OVNKubernetes' && size(cluster.history) > 1
  - name: VSphereHW14CrossNodeNetworkingError
    versions: ["4.7.4"]
    harm: traffic between nodes of hardware version 14 or later is dropped
    when: cluster.platform == 'VSphere'
  - name: OAuthServerDownIfSpaceInIDPName
    versions: [">=4.17.0 <=4.17.3"]
    harm: the OAuth server crashes on an identity provider with a space in its name
    when: ref('OAuth.config.openshift.io', '', 'cluster').spec.identityProviders.exists(p, p.name.contains(' '))
  - name: KubeStateMetricsTimezonePanic
    versions: [">=4.20.29 <=4.20.31", ">=4.21.24 <=4.21.26", ">=4.22.0 <=4.22.7"]
    harm: kube-state-metrics crashes on CronJobs that set a time zone
  - name: AlertmanagerV1NotSupported
    versions: [">=4.19.0 <=4.19.3"]
    harm: a monitoring configuration that names the v1 API of Alertmanager is refused
    when: >-
      ref('ConfigMap', 'openshift-monitoring',
      'cluster-monitoring-config').data['config.yaml'].contains('apiVersion: v1')
  - name: NoCloudConfConfigMap
    versions: [">=4.19.0 <=4.19.9"]
    harm: the update stalls for want of the cloud-conf ConfigMap
    when: cluster.platform == 'AWS' && size(cluster.history) > 1
  - name: StaleInsightsRunLevelLabel
    versions: [">=4.11.0 <=4.11.4"]
    harm: an old run-level label keeps the Insights operator from starting
    when: size(cluster.history) > 1
  - name: ConsoleCrashOnMissingPlugin
    versions: [">=4.19.7 <=4.19.13"]
    harm: the console crashes when an enabled plugin does not exist
    when: size(ref('Console.operator.openshift.io', '', 'cluster').spec.plugins) > 0
match:
  - object: ClusterVersion.config.openshift.io
  - let:
      release: cluster.updatingTo.orValue(cluster.version)
  - where: release.matches('^\\d+\\.\\d+\\.\\d+$')
  - each: table
    as: risk
    where: inRange(release, risk.versions)
group_by: "{{ risk.name }}"
show: self.status.desired.version
cause: >-
  On some clusters, {{ risk.harm }}. This is exposure only: it rests on the version and the configuration, not on any
  sign that it has happened here.
workaround:
  text: Prefer a later release of this stream when you next update.
  commands: oc adm upgrade
  untested: true
