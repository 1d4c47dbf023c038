# Our own reading of the risks in update-graph.yaml.
#
#   rules   Who is exposed, as CEL, by the fingerprint of the risk's PromQL query. A query that is new or has changed has
#           another fingerprint, and its risk is undecided until that is here. `mgtriage kb import` names those.
#   lasting Faults of a release itself, which outlast the update to it: who is exposed, as CEL, by the risk's name. `analyze`
#           notes these on a cluster that runs the release. It notes the other risks only while the update is under way.
#   harms   What goes wrong, as a clause, by the risk's name.
format: 1
rules:
  # AMD19hFirmware. Node Feature Discovery puts the CPU's family in a label.
  "ef789acd": >-
    list('Node').exists(n, n.labels['kubernetes.io/arch'].orValue('amd64') == 'amd64'
    && cel.bind(family, n.labels['feature.node.kubernetes.io/cpu-model.family'],
    has(family) ? family == '25' && n.labels['feature.node.kubernetes.io/cpu-model.vendor_id'] == 'AMD'
    : onlyMetricsShow('the family of its CPUs')))
  # ARO420UDRWorkerNodesFail
  "f1ec4555": isAro()
  # AROBrokenDNSMasq, AcceleratedNetworkingRace
  "07f4985d": isAro()
  # ARODNSWrongBootSequence, AROMissingInternalLBSAN
  "9947e1e0": isAro()
  # AROSystemDLooping
  "c03bedd0": wasInstalledAs('<4.13') && isAro()
  # AWSCustomDomainNodesNotReady
  "49f4dd59": isOn(['AWS'])
  # AWSECRLegacyCredProvider
  "0da3a820": >-
    isOn(['AWS']) && list('Pod').exists(p, p.containers().exists(c,
    c.image.matches('[.]dkr[.]ecr(-fips)?[.][^/]*[.](amazonaws[.]com|gov)')))
  # AWSMintModeWithoutCredentials. Without its Secret the operator does not report the mode that the query asks for, so this
  # follows the message. With no mode set, the operator mints if it can.
  "4802469a": isOn(['AWS']) && credentialsMode() in ['', 'Mint'] && lookup('Secret', 'kube-system', 'aws-creds') == null
  # AuthOAuthProxyLeakedConnections
  "ab9f9a3d": >-
    [configOf('Proxy').spec.httpProxy, configOf('Proxy').spec.httpsProxy].exists(url, url.orValue('') != '')
  # AzureDefaultVMType
  "6a6f3a4d": isOn(['Azure']) && (isAro() || wasInstalledAs('<4.10'))
  # AzureRegistryImageMigrationUserProvisioned
  "cd223f42": >-
    isOn(['Azure']) && lookup('Secret', 'openshift-image-registry', 'image-registry-private-configuration-user') != null
  # AzureRegistryImagePreservation
  "b5fe8002": isOn(['Azure']) && (isAro() || onlyMetricsShow('whether its image registry is in use'))
  # AzureSystemDLooping
  "a8893fa3": isOn(['Azure']) && wasInstalledAs('<4.12.54')
  # BrokenBaremetalProvisioning
  "9cae70bd": isOn(['BareMetal'])
  # CRIAuthPluginRHEL
  "1229ac89": isOn(['Azure', 'GCP']) && hasNodeLabelled('node.openshift.io/os_id', 'rhel')
  # CSRNotApprovedBadCerts
  "fff1c3b7": wasInstalledAs('<4.14')
  # CephCapDropPanic. The query asks whether Ceph reports metrics, which it does where it runs.
  "119c0608": hasAny('CephCluster.ceph.rook.io') || runsOperator(['ocs-operator', 'odf-operator'])
  # ConsoleEnabledTargetDownAlert
  "80bbfb30": hasCapability('Console')
  # ConsoleImplicitlyEnabled
  "9a9bf384": >-
    !hasCapability('Console')
  # ControlPlaneStatusGreyIcon
  "806a8af0": >-
    !isOfHyperShift()
  # CrunConflictsWithNVIDIA
  "7990d88f": runsOperator(['gpu-operator-certified'])
  # DTK_4_16_58_KernelMismatch
  "e65a89ac": >-
    runsOperator(['kernel-module-management', 'kernel-module-management-hub', 'nvidia-gpu-addon-operator', 'amd-gpu-operator',
    'operator-for-ai-chips-on-aws', 'gpu-operator-certified', 'habana-ai-operator', 'intel-device-plugins-operator'])
  # EarlyAPICertRotation
  "0cc8d1f4": wasInstalledAs('<4.10')
  # FlowControlV1Beta3Migration
  "6d95df37": wasInstalledAs('<4.10')
  # GCPMintModeRoleAdmin
  "466eec31": >-
    isOn(['GCP']) && credentialsMode() != 'Manual'
    && lookup('Secret', 'kube-system', 'gcp-credentials').annotations['cloudcredential.openshift.io/mode'] == 'mint'
  # HCPMetallbCNOCannotDeployFRRK8S
  "ea1bf843": isOfHyperShift() && runsOperator(['metallb-operator'])
  # HCPServiceHealthCheckDisruption
  "4c1301ae": isOfHyperShift() && isOn(['AWS'])
  # HostedClusterIsProgressingStuckCondition, HyperShiftClusterVersionOperatorMetrics, HyperShiftKubeAPIPort443,
  # HyperShiftNodePoolSkewBinaryDownload, HyperShiftProxyScheme, HyperShiftRedundantRouter
  "abbc3591": isOfHyperShift()
  # IPsecLargeClusterConnectivity
  "4f8224d1": size(list('Node')) > 120 && usesIpsec()
  # InvalidArchitectureValueOfMachinesetsAnnotation. The query compares the platform with the text "AWS|GCP", which no cluster
  # has. Its message means either.
  "a8019210": isOn(['AWS', 'GCP'])
  # KeepalivedMulticastSkew
  "ed99a12f": >-
    isOn(['OpenStack', 'oVirt', 'VSphere']) && list('Node').exists(n,
    !n.configNote('currentConfig').startsWith('rendered-master-'))
  # MCOContainerRuntimeConfigStaleFinalizer
  "452b286c": hasAny('ContainerRuntimeConfig.machineconfiguration.openshift.io')
  # MachineConfigNodesV1AlphaControlPlaneLabels
  "d74b7f40": >-
    !list('Node').exists(n, 'node-role.kubernetes.io/control-plane' in n.labels) && list('Node').exists(n, n.isControlPlane())
  # MetallbBgpBfdFrrRpm
  "c89ae31f": runsOperator(['metallb-operator'])
  # MultiNetworkAttachmentsWhereaboutsVersion
  "419cf1de": >-
    hasAny('NetworkAttachmentDefinition.k8s.cni.cncf.io') && list('Pod').exists(p,
    has(p.annotations['k8s.v1.cni.cncf.io/networks']))
  # MultusCniVersionThirdPartyCniBreak
  "c8feb9c3": >-
    !usesOvn()
  # NMStateServiceFailure
  "2155c74e": isOn(['None', 'BareMetal'])
  # NUMAResourcesOperatorCrashLoopBackOff
  "82f42aa7": runsOperator(['numaresources-operator'])
  # NetPolicyTimeoutsHostNetworkedPodTraffic
  "bad4788b": >-
    isOn(['None', 'BareMetal', 'VSphere', 'OpenStack', 'Nutanix', 'Libvirt', 'KubeVirt', 'EquinixMetal', 'External']) &&
    hasAny('NetworkPolicy.networking.k8s.io')
  # NetworkManagerOVNBridgeMapping
  "27ab6ad9": >-
    isOn(['None', 'BareMetal', 'OpenStack', 'VSphere']) && (runsOperator(['kubevirt-hyperconverged-operator']) ||
    list('NodeNetworkConfigurationPolicy.nmstate.io').exists(p, size(p.spec.desiredState.ovn['bridge-mappings']) > 0))
  # NetworkNodeIdentityWebhookUserConflict
  "f8186652": >-
    !isOfHyperShift()
  # NoCloudConfConfigMap
  "c881a26c": isOn(['AWS']) && lookup('ConfigMap', 'openshift-cloud-controller-manager', 'cloud-conf') == null
  # NonZonalAzureMachineSetScaling
  "7a721a52": isOn(['Azure'])
  # OLMOperatorsInFailedState
  "d936b097": hasAny('ClusterServiceVersion.operators.coreos.com')
  # OSUpdateFailureDueToImagePullPolicy
  "7bf266fa": >-
    !isOfHyperShift()
  # OVNEgressIPFailure
  "4ea4becf": usesOvn() && list('EgressIP.k8s.ovn.org').exists(e, size(e.status.items) > 0)
  # OVNIPsecConnectivity, OVNIPsecPausedMCPConnectivity
  "5e794c09": usesIpsec()
  # OVNInterConnectTransitionIPsec
  "572efc54": usesIpsec()
  # OVNKubeMasterDSPrestop
  "b4d6fdac": wasInstalledAs('<4.11') && usesOvn()
  # OVNLocalnetWithNoSubnets
  "3c235fbf": runsOperator(['kubevirt-hyperconverged-operator']) && hasAny('NetworkAttachmentDefinition.k8s.cni.cncf.io')
  # OVNMulticastPacketLoss
  "e5adfa8c": usesOvn()
  # OVNlibreswan
  "3bcdf9fe": usesIpsec()
  # OldBootImagesComposeFSvsGrubProbe
  "add070d3": wasInstalledAs('<4.10')
  # OldBootImagesMissingOSReleaseRHELVersion
  "5dbee320": wasInstalledAs('<4.10')
  # OpenStackAvailabilityZoneOutOfRange
  "15b282c4": isOn(['OpenStack'])
  # PerformanceProfilesCPUQuota
  "e17238d2": hasAny('PerformanceProfile.performance.openshift.io')
  # PrecisionTimeProtocolDPLLPins
  "0df36e7c": >-
    list('ClusterServiceVersion.operators.coreos.com').exists(c,
    c.name.matches('^ptp-operator[.]v4[.][0-9]*[.]0-(202[3-5]|20260[1-9])[0-9]*$'))
  # RHELFailedRebootMissingService
  "def64897": hasNodeLabelled('node.openshift.io/os_id', 'rhel')
  # S390xContainerDataFailure
  "e561a4ca": hasNodeLabelled('kubernetes.io/arch', 's390x')
  # SRIOVFailedToConfigureVF
  "00630416": runsOperator(['sriov-network-operator'])
  # ServiceAccountsOAuth
  "28c8b5c7": >-
    !(lookup('Deployment.apps', 'openshift-image-registry', 'image-registry').spec.replicas > 0)
  # SigstoreSignatureMirroring
  "d648c6d5": hasAny('ImageDigestMirrorSet.config.openshift.io') || hasAny('ImageContentSourcePolicy.operator.openshift.io')
  # TechPreviewSignatureStoresInDefault
  "3b06de9a": >-
    !isOfHyperShift() && configOf('FeatureGate').spec.featureSet.orValue('') == ''
  # VSphereHW14CrossNodeNetworkingError, VSphereNodeNameChanges, VSphereStorageMountIssues
  "82374e17": isOn(['VSphere', 'None'])
lasting:
  ARM64SecCompError524: hasNodeLabelled('kubernetes.io/arch', 'arm64')
  AWSECRLegacyCredProvider: isOn(['AWS'])
  AlertmanagerV1NotSupported: >-
    ref('ConfigMap', 'openshift-monitoring', 'cluster-monitoring-config').data['config.yaml'].contains('apiVersion: v1')
  ConsoleCrashOnMissingPlugin: size(ref('Console.operator.openshift.io', '', 'cluster').spec.plugins) > 0
  HighNodeStatusReportFrequency: "true"
  InvalidArchitectureValueOfMachinesetsAnnotation: isOn(['AWS', 'GCP']) && hasAny('Machine.machine.openshift.io')
  KubeStateMetricsTimezonePanic: "true"
  KubeletStartFailingFromRestoreconTimeout: "true"
  MCOContainerRuntimeConfigStaleFinalizer: hasAny('ContainerRuntimeConfig.machineconfiguration.openshift.io')
  OAuthServerDownIfSpaceInIDPName: configOf('OAuth').spec.identityProviders.exists(p, p.name.contains(' '))
  OSUpdateFailureDueToImagePullPolicy: has(configOf('Image').spec.registrySources)
  RuncShareProcessNamespace: "true"
  SeccompFilterErrno524: "true"
  ShortNameImageReferences: "true"
  VSphereHW14CrossNodeNetworkingError: isOn(['VSphere'])
harms:
  AMD19hFirmware: nodes with AMD CPUs of family 19h may not boot
  ARM64SecCompError524: containers on arm64 nodes may fail with seccomp error 524
  ARO420UDRWorkerNodesFail: an ARO cluster that is disconnected or routes all traffic itself cannot add nodes
  AROBrokenDNSMasq: an ARO cluster cannot add workers
  ARODNSWrongBootSequence: an ARO cluster that cannot reach its registries directly cannot add nodes
  AROMissingInternalLBSAN: new ARO machines fail, as a certificate lacks the internal load balancer
  AROSystemDLooping: the kubelet and CRI-O do not start on older ARO clusters
  AWSCustomDomainNodesNotReady: AWS nodes with a custom domain name become NotReady
  AWSECRLegacyCredProvider: pulls from Amazon ECR with the role of the node fail
  AWSMintModeWithoutCredentials: the update stalls in Mint mode without the AWS root credential
  AWSOldBootImages: AWS machines with a 4.2 boot image do not become nodes
  AWSOldBootImagesLackAfterburn: AWS machines with a 4.1 boot image do not become nodes
  AcceleratedNetworkingRace: new Azure workers with accelerated networking may not join
  AlertmanagerV1NotSupported: a monitoring configuration that names the v1 API of Alertmanager stops the update
  AuthOAuthProxyLeakedConnections: behind a proxy, the authentication operator leaks connections and memory
  AzureDefaultVMType: new machines of older Azure clusters are not added to load balancers
  AzureRegistryImageMigrationUserProvisioned: an image registry on your own Azure storage may stall the update
  AzureRegistryImagePreservation: the image registry on Azure may lose images
  AzureSystemDLooping: the kubelet and CRI-O do not start on older Azure clusters
  BrokenBaremetalProvisioning: bare-metal machines cannot be added or removed
  CMOSuddenStrictConfigValidation: a mistake in a monitoring ConfigMap now degrades the operator
  CRIAuthPluginRHEL: the kubelet may not start on RHEL nodes in Azure or GCP
  CRIOLayerCompressionPulls: CRI-O cannot pull some compressed layers
  CSRNotApprovedBadCerts: certificate requests of older clusters may not be approved
  CephCapDropPanic: nodes that mount CephFS may have kernel panics
  CephParallelFsync: parallel writes to one CephFS file may cause a kernel panic
  ClusterVersionPreconditionCheck: the cluster version operator refuses the new release
  ConsoleAvailableUpdatesNull: the cluster settings page of the console may break
  ConsoleCrashOnMissingPlugin: the console crashes if an enabled plugin does not exist
  ConsoleEnabledTargetDownAlert: TargetDown fires for the console
  ConsoleImplicitlyEnabled: the console is switched on, and cannot be switched off again
  ContinuousNodeRebootingDueToKernelPanic: nodes that load third-party kernel modules keep rebooting
  ControlPlaneStatusGreyIcon: the console shows a healthy control plane as grey
  CrunConflictsWithNVIDIA: crun breaks workloads of the NVIDIA GPU Operator
  DTK_4_16_58_KernelMismatch: the Driver Toolkit has another kernel than the nodes, so driver builds fail
  DualStackNeedsController: the update may stall with dual stack and several networks
  DuplicateRelease: this release was replaced by an identical one
  EarlyAPICertRotation: on old clusters, a CA rotation may cut kubelets off from the API
  EtcdBackupMountPointStuck: the etcd backup before the update may fail and hold it up
  EtcdStorageVersion3Migration: etcd 3.6 may look for members that were removed long ago
  FCoEBootFromSANKernelDriverQedf: nodes that boot over FCoE with the qedf driver do not boot
  FlowControlV1Beta3Migration: old clusters may stall on flow control objects in an old storage version
  GCPMintModeRoleAdmin: Mint mode on GCP may need more permissions
  HCPMetallbCNOCannotDeployFRRK8S: MetalLB stops announcing services on a hosted cluster
  HCPServiceHealthCheckDisruption: load balancers of a hosted AWS cluster drop traffic while nodes update
  HighNodeStatusReportFrequency: kubelets report so often that they load the control plane
  HostedClusterIsProgressingStuckCondition: a hosted cluster keeps saying that it is progressing
  HyperShiftClusterVersionOperatorMetrics: a hosted cluster loses the metrics of its cluster version operator
  HyperShiftKubeAPIPort443: pods of a hosted cluster may not reach an API on port 443
  HyperShiftNodePoolSkewBinaryDownload: older node pools of a hosted cluster cannot add nodes
  HyperShiftProxyScheme: logins may fail on a hosted cluster behind a proxy
  HyperShiftRedundantRouter: the update of a hosted cluster on bare metal or KubeVirt may stall
  IPsecLargeClusterConnectivity: pods of a large cluster with IPsec lose contact at times
  IngressDegradedOnRouterReloads: requests to routes may fail while routers reload
  InvalidArchitectureValueOfMachinesetsAnnotation: a MachineSet with several autoscaler labels degrades machine-config
  KeepalivedMulticastSkew: operators degrade until keepalived has changed on every node
  KubeStateMetricsTimezonePanic: kube-state-metrics crashes on CronJobs that set a time zone
  KubeletStartFailingFromRestoreconTimeout: the kubelet may not start, as restorecon fails before it
  LabeledMachineConfigAndContainerRuntimeConfigBlocksMCO: some KubeletConfigs and ContainerRuntimeConfigs stall pools
  LeakedMachineConfigBlocksMCO: an orphaned kubelet or runtime configuration stalls the update
  MCOContainerRuntimeConfigStaleFinalizer: a stale finalizer on a ContainerRuntimeConfig stalls the update
  MachineConfigNodesV1AlphaControlPlaneLabels: the update needs a control-plane label that old nodes lack
  MachineConfigRenderingChurn: with some KubeletConfigs, machine configs are rendered again and again
  MachineConfigServerCARotation: new machines need manual steps to join
  MetallbBgpBfdFrrRpm: MetalLB with BFD may not reach its BGP peers
  MultiNetworkAttachmentsWhereaboutsVersion: the update may stall with several network attachments
  MultusCniVersionThirdPartyCniBreak: with a third-party network plugin, only host-network pods start
  MultusUpgradeBlocked: Multus refuses its kubeconfig, and the update stalls
  NMStateServiceFailure: the NMState service may fail, so that bare-metal nodes cannot be added
  NUMAResourcesOperatorCrashLoopBackOff: pods of the NUMA Resources Operator crash
  NetPolicyTimeoutsHostNetworkedPodTraffic: network policies may drop traffic from routers on the host network
  NetworkManagerOVNBridgeMapping: nodes may lose their OVS ports, and with them the network
  NetworkNodeIdentityWebhookUserConflict: the next update may fail on a webhook of the network
  NoCloudConfConfigMap: the update stalls without the ConfigMap cloud-conf
  NonZonalAzureMachineSetScaling: older MachineSets cannot scale in Azure regions without zones
  OAuthServerDownIfSpaceInIDPName: the OAuth server may crash on an identity provider with a space in its name
  OLMOperatorsInFailedState: installed operators may show as failed, and not update
  OSUpdateFailureDueToImagePullPolicy: a strict image policy makes the OS update fail
  OVNCrashOnMigratedDualStack: OVN-Kubernetes crashes on clusters that were converted to dual stack
  OVNEgressIPFailure: egress IPs may stop working
  OVNIPsecConnectivity: with IPsec, pods on some nodes may lose contact
  OVNIPsecPausedMCPConnectivity: with IPsec and a paused pool, the pod network may fail during the update
  OVNInterConnectTransitionIPsec: some traffic is not encrypted for a part of the update
  OVNKubeMasterDSPrestop: the update of older OVN clusters may stall
  OVNLocalnetWithNoSubnets: a localnet network without subnets stops the update and new pods
  OVNMulticastPacketLoss: multicast fails between pods on one node
  OVNNetworkPolicyLongName: the control plane of OVN may fail
  OVNWithMultipleClusterNetworks: with several pod networks of one IP family, the update stalls and pods do not start
  OVNlibreswan: with IPsec, some security fixes of libreswan are lost
  OldBootImagesComposeFSvsGrubProbe: the update fails on clusters that were installed as 4.2 or older
  OldBootImagesMissingOSReleaseRHELVersion: machines with a boot image of 4.1 or 4.2 do not become nodes
  OldBootImagesPodmanMissingAuthFlag: nodes that were installed as 4.1 cannot update
  OpenStackAvailabilityZoneOutOfRange: with more compute zones than storage zones, Cinder volumes may fail
  OpenStackNodeCreationFails: a cluster on OpenStack cannot add nodes
  PatchesOlderRelease: this release lacks fixes that earlier ones have
  PerformanceProfilesCPUQuota: with a PerformanceProfile, pods may get a wrong CPU quota
  PersistentVolumeDiskIDSymlinks: new volumes may be bound to a disk link that later disappears
  PodmanTermStorageCorruption: a slow image pull may make the update of an on-premises node fail
  PreRelease: this is no final release
  PrecisionTimeProtocolDPLLPins: an older PTP Operator may not keep clocks in time
  RHEL96Kernel331Panic: its kernel has a serious defect
  RHELFailedRebootMissingService: RHEL workers do not reboot for their update
  RHELKernelHighLoadIOWait: nodes may stall with high load and I/O wait
  RHSB2023001: in FIPS mode, the fix for CVE-2023-3089 is lost
  RPMOSTreeTimeout: busy nodes may not apply their machine config
  ReconciledPlatformSCC: changes to the platform's SecurityContextConstraints are undone
  ReleaseDataWithHyphenPrefix: later updates may not start
  RuncShareProcessNamespace: runc cannot start some pods that set shareProcessNamespace
  S390xContainerDataFailure: on s390x, container metrics, autoscaling and eviction fail
  SCOSBootImage: the ConfigMap of boot images keeps changing between RHCOS and SCOS
  SRIOVFailedToConfigureVF: an older SR-IOV Operator does not work with the new kernel
  SeccompFilterErrno524: containers may fail to start with seccomp error 524
  ServiceAccountContentionSecretCreation: a controller that edits ServiceAccounts may fill etcd with Secrets
  ServiceAccountsOAuth: without the image registry, ServiceAccounts do not work as OAuth clients
  ShortNameImageReferences: images that are named without a registry cannot be pulled
  SigstoreSignatureMirroring: a mirror of the release must also hold its Sigstore signatures
  StaleInsightsRunLevelLabel: an old run-level label may keep the Insights operator from starting
  StaleSELinuxPolicies: a custom SELinux policy may break the kubelet
  StrictPodSecurityViolation: pod security is enforced, and refuses workloads that break it
  TechPreviewSignatureStoresInDefault: the signature of the next update cannot be verified
  VSphereHW14CrossNodeNetworkingError: traffic between vSphere nodes of hardware version 14 or later may be lost
  VSphereNodeNameChanges: vSphere nodes may lose their names
  VSphereStorageMountIssues: vSAN file volumes and some NFS volumes cannot be mounted
  WhereaboutsControllerCreateContainerError: the update stalls where Whereabouts is in use
