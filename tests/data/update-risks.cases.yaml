# Cases for the rules of knowledge-base/update-risks.yaml, written from each risk's PromQL query and from the source of its
# metrics. src/authoring/risk_cases.rs runs them, and fails if a rule lacks one of the three kinds.
#
#   parts   Pieces of a cluster, with `objects` and `listed` as in a signature's case.
#   cases   For the risks named, clusters as lists of parts. `part*N` is N copies, with numbered names.
format: 1
parts:
  nothing: {}

  aws: {objects: [{kind: &infra Infrastructure.config.openshift.io, name: cluster, status: {platformStatus: {type: AWS}}}]}
  azure: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: Azure}}}]}
  gcp: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: GCP}}}]}
  metal: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: BareMetal}}}]}
  no-platform: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: None}}}]}
  vsphere: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: VSphere}}}]}
  openstack: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: OpenStack}}}]}
  ovirt: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: oVirt}}}]}
  nutanix: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: Nutanix}}}]}
  libvirt: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: Libvirt}}}]}
  kubevirt: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: KubeVirt}}}]}
  equinix: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: EquinixMetal}}}]}
  external: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: External}}}]}
  aws-external-plane: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: AWS}, controlPlaneTopology: External}}]}
  gcp-external-plane: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: GCP}, controlPlaneTopology: External}}]}
  aws-own-plane: {objects: [{kind: *infra, name: cluster, status: {platformStatus: {type: AWS}, controlPlaneTopology: HighlyAvailable}}]}

  by-hypershift: {objects: [{kind: ConfigMap, name: openshift-config/openshift-install, data: {invoker: hypershift}}]}
  by-hypershift-manifests: {objects: [{kind: ConfigMap, name: openshift-config/openshift-install-manifests, data: {invoker: hypershift}}]}
  by-user: {objects: [{kind: ConfigMap, name: openshift-config/openshift-install, data: {invoker: user}}]}
  by-other: {objects: [{kind: ConfigMap, name: openshift-config/openshift-install, data: {invoker: ROKS}}]}
  by-nobody: {listed: ConfigMap/openshift-config}

  aro: {objects: [{kind: &operator ClusterOperator.config.openshift.io, name: aro, status: &up {conditions: [{type: Available, status: "True"}]}}]}
  not-aro: {objects: [{kind: *operator, name: dns, status: *up}]}

  born-4.1: {objects: [{kind: &version ClusterVersion.config.openshift.io, name: version, status: {history: [&now {state: Completed, version: 4.15.2}, {state: Completed, version: 4.1.8}]}}]}
  born-4.9: {objects: [{kind: *version, name: version, status: {history: [*now, {state: Completed, version: 4.9.59}]}}]}
  born-4.9-partly: {objects: [{kind: *version, name: version, status: {history: [*now, {state: Partial, version: 4.9.0-rc.1}]}}]}
  born-4.10: {objects: [{kind: *version, name: version, status: {history: [*now, {state: Completed, version: 4.10.3}]}}]}
  born-4.10-rc: {objects: [{kind: *version, name: version, status: {history: [*now, {state: Completed, version: 4.10.0-rc.1}]}}]}
  born-4.11: {objects: [{kind: *version, name: version, status: {history: [*now, {state: Completed, version: 4.11.0}]}}]}
  born-4.12.53: {objects: [{kind: *version, name: version, status: {history: [*now, {state: Completed, version: 4.12.53}]}}]}
  born-4.12.54: {objects: [{kind: *version, name: version, status: {history: [*now, {state: Completed, version: 4.12.54}]}}]}
  born-4.13: {objects: [{kind: *version, name: version, status: {history: [*now, {state: Completed, version: 4.13.0}]}}]}
  born-4.14: {objects: [{kind: *version, name: version, status: {history: [*now, {state: Completed, version: 4.14.0}]}}]}
  bare-version: {objects: [{kind: *version, name: version, status: {desired: {version: 4.15.2}}}]}
  console-on: {objects: [{kind: *version, name: version, status: {capabilities: {knownCapabilities: [Console, Insights], enabledCapabilities: [Console]}}}]}
  console-off: {objects: [{kind: *version, name: version, status: {capabilities: {knownCapabilities: [Console, Insights], enabledCapabilities: [Insights]}}}]}
  all-off: {objects: [{kind: *version, name: version, status: {capabilities: {knownCapabilities: [Console, Insights]}}}]}

  ovn:
    objects:
      - &uses-ovn {kind: Network.config.openshift.io, name: cluster, spec: {networkType: OVNKubernetes}, status: {networkType: OVNKubernetes}}
      - {kind: &network Network.operator.openshift.io, name: cluster, spec: {defaultNetwork: {type: OVNKubernetes, ovnKubernetesConfig: {mtu: 1400}}}}
  ovn-unseen: {objects: [*uses-ovn]}
  ipsec-old: {objects: [*uses-ovn, {kind: *network, name: cluster, spec: {defaultNetwork: {type: OVNKubernetes, ovnKubernetesConfig: {ipsecConfig: {}}}}}]}
  ipsec-full: {objects: [*uses-ovn, {kind: *network, name: cluster, spec: {defaultNetwork: {type: OVNKubernetes, ovnKubernetesConfig: {ipsecConfig: {mode: Full}}}}}]}
  ipsec-external: {objects: [*uses-ovn, {kind: *network, name: cluster, spec: {defaultNetwork: {type: OVNKubernetes, ovnKubernetesConfig: {ipsecConfig: {mode: External}}}}}]}
  ipsec-disabled: {objects: [*uses-ovn, {kind: *network, name: cluster, spec: {defaultNetwork: {type: OVNKubernetes, ovnKubernetesConfig: {ipsecConfig: {mode: Disabled}}}}}]}
  sdn:
    objects:
      - {kind: Network.config.openshift.io, name: cluster, spec: {networkType: OpenShiftSDN}, status: {networkType: OpenShiftSDN}}
      - {kind: *network, name: cluster, spec: {defaultNetwork: {type: OpenShiftSDN}}}
  calico:
    objects:
      - {kind: Network.config.openshift.io, name: cluster, spec: {networkType: Calico}, status: {networkType: Calico}}
      - {kind: *network, name: cluster, spec: {defaultNetwork: {type: Calico}}}
  egress-ip: {objects: [{kind: EgressIP.k8s.ovn.org, name: shop, spec: {egressIPs: [192.0.2.7]}, status: {items: [{egressIP: 192.0.2.7, node: worker}]}}]}
  egress-ip-unassigned: {objects: [{kind: EgressIP.k8s.ovn.org, name: shop, spec: {egressIPs: [192.0.2.7]}}]}
  no-egress-ips: {listed: EgressIP.k8s.ovn.org}
  policy: {objects: [{kind: NetworkPolicy.networking.k8s.io, name: shop/deny}]}
  no-policies: {listed: NetworkPolicy.networking.k8s.io}
  no-policies-here: {listed: NetworkPolicy.networking.k8s.io/openshift-dns}
  attachment: {objects: [{kind: NetworkAttachmentDefinition.k8s.cni.cncf.io, name: shop/vlan}]}
  no-attachments: {listed: NetworkAttachmentDefinition.k8s.cni.cncf.io}
  no-attachments-here: {listed: NetworkAttachmentDefinition.k8s.cni.cncf.io/openshift-dns}
  bridge-mapping: {objects: [{kind: &nncp NodeNetworkConfigurationPolicy.nmstate.io, name: vlan, spec: {desiredState: {ovn: {bridge-mappings: [{localnet: vlan, bridge: br-ex}]}}}}]}
  bond: {objects: [{kind: *nncp, name: bond, spec: {desiredState: {interfaces: [{name: bond0, type: bond}]}}}]}
  proxy-http: {objects: [{kind: &proxy Proxy.config.openshift.io, name: cluster, spec: {httpProxy: "http://proxy.example.com"}}]}
  proxy-https: {objects: [{kind: *proxy, name: cluster, spec: {httpsProxy: "http://proxy.example.com"}}]}
  proxy-ca: {objects: [{kind: *proxy, name: cluster, spec: {httpProxy: "", trustedCA: {name: own}}}]}

  worker: {objects: [{kind: Node, name: worker, labels: {node-role.kubernetes.io/worker: "", node.openshift.io/os_id: rhcos, kubernetes.io/arch: amd64}, annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-1}}]}
  infra: {objects: [{kind: Node, name: infra, labels: {node-role.kubernetes.io/infra: ""}, annotations: {machineconfiguration.openshift.io/currentConfig: rendered-infra-1}}]}
  old-master: {objects: [{kind: Node, name: old, labels: {node-role.kubernetes.io/master: ""}, annotations: &master {machineconfiguration.openshift.io/currentConfig: rendered-master-1}}]}
  master: {objects: [{kind: Node, name: master, labels: {node-role.kubernetes.io/master: "", node-role.kubernetes.io/control-plane: ""}, annotations: *master}]}
  compact-master: {objects: [{kind: Node, name: both, labels: {node-role.kubernetes.io/master: "", node-role.kubernetes.io/worker: ""}, annotations: *master}]}
  rhel: {objects: [{kind: Node, name: rhel, labels: {node.openshift.io/os_id: rhel}}]}
  s390x: {objects: [{kind: Node, name: z, labels: {kubernetes.io/arch: s390x}}]}
  amd-19h: {objects: [{kind: Node, name: milan, labels: {kubernetes.io/arch: amd64, feature.node.kubernetes.io/cpu-model.vendor_id: AMD, feature.node.kubernetes.io/cpu-model.family: "25"}}]}
  amd-17h: {objects: [{kind: Node, name: rome, labels: {kubernetes.io/arch: amd64, feature.node.kubernetes.io/cpu-model.vendor_id: AMD, feature.node.kubernetes.io/cpu-model.family: "23"}}]}

  # `csv:NAME` is a ClusterServiceVersion of that name.
  all-csvs: {listed: ClusterServiceVersion.operators.coreos.com}
  csvs-here: {listed: ClusterServiceVersion.operators.coreos.com/openshift-dns}
  failed-sriov: {objects: [{kind: ClusterServiceVersion.operators.coreos.com, name: sriov/sriov-network-operator.v4.14.0-202407021509, status: {phase: Failed}}]}

  ecr-pod: {objects: [{kind: Pod, name: shop/a, spec: {containers: [{name: a, image: "123456789012.dkr.ecr.us-east-1.amazonaws.com/cart:1"}]}}]}
  ecr-fips-pod: {objects: [{kind: Pod, name: shop/a, spec: {containers: [{name: a, image: "123456789012.dkr.ecr-fips.us-gov-west-1.amazonaws.com/cart:1"}]}}]}
  ecr-china-pod: {objects: [{kind: Pod, name: shop/a, spec: {containers: [{name: a, image: "123456789012.dkr.ecr.cn-north-1.amazonaws.com.cn/cart:1"}]}}]}
  ecr-iso-pod: {objects: [{kind: Pod, name: shop/a, spec: {containers: [{name: a, image: "123456789012.dkr.ecr.us-iso-east-1.c2s.ic.gov/cart:1"}]}}]}
  ecr-isob-pod: {objects: [{kind: Pod, name: shop/a, spec: {containers: [{name: a, image: "123456789012.dkr.ecr.us-isob-east-1.sc2s.sgov.gov/cart:1"}]}}]}
  plain-pod: {objects: [{kind: Pod, name: shop/b, spec: {containers: [{name: b, image: "public.ecr.aws/shop/cart:1"}]}}]}
  attached-pod: {objects: [{kind: Pod, name: shop/c, annotations: {k8s.v1.cni.cncf.io/networks: vlan}, status: {phase: Running}}]}
  all-pods: {listed: Pod}

  mode-default: {objects: [{kind: &credential CloudCredential.operator.openshift.io, name: cluster, spec: {credentialsMode: ""}}]}
  mode-mint: {objects: [{kind: *credential, name: cluster, spec: {credentialsMode: Mint}}]}
  mode-manual: {objects: [{kind: *credential, name: cluster, spec: {credentialsMode: Manual}}]}
  mode-passthrough: {objects: [{kind: *credential, name: cluster, spec: {credentialsMode: Passthrough}}]}
  aws-root: {objects: [{kind: Secret, name: kube-system/aws-creds, annotations: {cloudcredential.openshift.io/mode: mint}}]}
  gcp-root-mint: {objects: [{kind: Secret, name: kube-system/gcp-credentials, annotations: {cloudcredential.openshift.io/mode: mint}}]}
  gcp-root-passthrough: {objects: [{kind: Secret, name: kube-system/gcp-credentials, annotations: {cloudcredential.openshift.io/mode: passthrough}}]}
  no-root: {listed: Secret/kube-system}

  registry-own-key: {objects: [{kind: Secret, name: openshift-image-registry/image-registry-private-configuration-user}]}
  registry-key: {objects: [{kind: Secret, name: openshift-image-registry/image-registry-private-configuration}]}
  registry: {objects: [{kind: Deployment.apps, name: openshift-image-registry/image-registry, spec: {replicas: 2}}]}
  registry-stopped: {objects: [{kind: Deployment.apps, name: openshift-image-registry/image-registry, spec: {replicas: 0}}]}
  no-registry: {listed: Deployment.apps/openshift-image-registry}
  cloud-conf: {objects: [{kind: ConfigMap, name: openshift-cloud-controller-manager/cloud-conf}]}
  no-cloud-conf: {objects: [{kind: ConfigMap, name: openshift-cloud-controller-manager/kube-root-ca.crt}]}
  ceph: {objects: [{kind: CephCluster.ceph.rook.io, name: openshift-storage/ocs-storagecluster-cephcluster}]}
  no-ceph: {listed: CephCluster.ceph.rook.io}
  runtime-config: {objects: [{kind: ContainerRuntimeConfig.machineconfiguration.openshift.io, name: pids}]}
  no-runtime-configs: {listed: ContainerRuntimeConfig.machineconfiguration.openshift.io}
  profile: {objects: [{kind: PerformanceProfile.performance.openshift.io, name: fast}]}
  no-profiles: {listed: PerformanceProfile.performance.openshift.io}
  idms: {objects: [{kind: ImageDigestMirrorSet.config.openshift.io, name: mirror}]}
  icsp: {objects: [{kind: ImageContentSourcePolicy.operator.openshift.io, name: mirror}]}
  itms: {objects: [{kind: ImageTagMirrorSet.config.openshift.io, name: mirror}]}
  no-idms: {listed: ImageDigestMirrorSet.config.openshift.io}
  no-icsp: {listed: ImageContentSourcePolicy.operator.openshift.io}
  default-features: {objects: [{kind: &gate FeatureGate.config.openshift.io, name: cluster, spec: {}}]}
  empty-features: {objects: [{kind: *gate, name: cluster, spec: {featureSet: ""}}]}
  tech-preview: {objects: [{kind: *gate, name: cluster, spec: {featureSet: TechPreviewNoUpgrade}}]}

cases:
  # The platform
  - risks: AWSCustomDomainNodesNotReady
    exposed: [aws]
    not_exposed: [gcp, no-platform]
    undecided: [nothing]
  - risks: NonZonalAzureMachineSetScaling
    exposed: [azure]
    not_exposed: [aws]
    undecided: [nothing]
  - risks: BrokenBaremetalProvisioning
    exposed: [metal]
    not_exposed: [no-platform, vsphere]
    undecided: [nothing]
  - risks: OpenStackAvailabilityZoneOutOfRange
    exposed: [openstack]
    not_exposed: [ovirt]
    undecided: [nothing]
  - risks: NMStateServiceFailure
    exposed: [metal, no-platform]
    not_exposed: [vsphere, external]
    undecided: [nothing]
  - risks: [VSphereHW14CrossNodeNetworkingError, VSphereNodeNameChanges, VSphereStorageMountIssues]
    exposed: [vsphere, no-platform]
    not_exposed: [metal, aws]
    undecided: [nothing]
  - risks: InvalidArchitectureValueOfMachinesetsAnnotation
    departs: The query has `=` for `=~`, and so fits no cluster. Its message names both platforms.
    exposed: [aws, gcp]
    not_exposed: [azure]
    undecided: [nothing]

  # Azure Red Hat OpenShift
  - risks: [ARO420UDRWorkerNodesFail, AROBrokenDNSMasq, ARODNSWrongBootSequence, AROMissingInternalLBSAN, AcceleratedNetworkingRace]
    exposed: [aro]
    not_exposed: [azure not-aro]
    undecided: [azure]
  - risks: AROSystemDLooping
    exposed: [aro born-4.12.54, aro born-4.1]
    not_exposed: [aro born-4.13, not-aro born-4.12.54]
    undecided: [born-4.12.54, aro bare-version]
  - risks: AzureDefaultVMType
    exposed: [azure aro born-4.13, azure not-aro born-4.9]
    not_exposed: [azure not-aro born-4.10, aws not-aro born-4.9]
    undecided: [azure born-4.13, not-aro born-4.9, azure not-aro bare-version]
  - risks: AzureRegistryImagePreservation
    exposed: [azure aro]
    not_exposed: [aws not-aro]
    undecided: [azure not-aro registry, nothing]
  - risks: AzureRegistryImageMigrationUserProvisioned
    exposed: [azure registry-own-key]
    not_exposed: [azure registry-key, aws registry-own-key]
    undecided: [azure, registry-own-key]

  # The release that was installed
  - risks: [EarlyAPICertRotation, FlowControlV1Beta3Migration, OldBootImagesComposeFSvsGrubProbe, OldBootImagesMissingOSReleaseRHELVersion]
    exposed: [born-4.1, born-4.9, born-4.9-partly]
    not_exposed: [born-4.10, born-4.10-rc]
    undecided: [bare-version]
  - risks: CSRNotApprovedBadCerts
    exposed: [born-4.1, born-4.13]
    not_exposed: [born-4.14]
    undecided: [bare-version]
  - risks: AzureSystemDLooping
    exposed: [azure born-4.9, azure born-4.11, azure born-4.12.53]
    not_exposed: [azure born-4.12.54, azure born-4.13, aws born-4.11]
    undecided: [born-4.11, azure bare-version]
  - risks: OVNKubeMasterDSPrestop
    exposed: [ovn born-4.10, ovn born-4.1]
    not_exposed: [ovn born-4.11, sdn born-4.10]
    undecided: [born-4.10, ovn bare-version]

  # Capabilities and features
  - risks: ConsoleEnabledTargetDownAlert
    exposed: [console-on]
    not_exposed: [console-off, all-off]
    undecided: [bare-version, nothing]
  - risks: ConsoleImplicitlyEnabled
    exposed: [console-off, all-off]
    not_exposed: [console-on]
    undecided: [bare-version, nothing]
  - risks: TechPreviewSignatureStoresInDefault
    exposed: [aws-external-plane by-other default-features, aws-own-plane by-user default-features, aws-own-plane by-user empty-features]
    not_exposed: [aws-own-plane by-user tech-preview, aws-external-plane by-hypershift default-features]
    undecided: [aws-own-plane by-user, default-features]

  # Who installed it. Other products have an external control plane too.
  - risks:
      - HostedClusterIsProgressingStuckCondition
      - HyperShiftClusterVersionOperatorMetrics
      - HyperShiftKubeAPIPort443
      - HyperShiftNodePoolSkewBinaryDownload
      - HyperShiftProxyScheme
      - HyperShiftRedundantRouter
    exposed: [aws-external-plane by-hypershift, aws-external-plane by-hypershift-manifests]
    not_exposed: [aws-own-plane by-user, aws-own-plane by-nobody, aws-external-plane by-other]
    undecided: [nothing, aws-external-plane]
  - risks: [ControlPlaneStatusGreyIcon, NetworkNodeIdentityWebhookUserConflict, OSUpdateFailureDueToImagePullPolicy]
    exposed: [aws-own-plane by-user, aws-own-plane by-nobody, aws-external-plane by-other]
    not_exposed: [aws-external-plane by-hypershift, aws-external-plane by-hypershift-manifests]
    undecided: [nothing]
  - risks: HCPServiceHealthCheckDisruption
    exposed: [aws-external-plane by-hypershift]
    not_exposed: [aws-external-plane by-other, gcp-external-plane by-hypershift, aws-own-plane by-user]
    undecided: [nothing, by-hypershift]
  - risks: HCPMetallbCNOCannotDeployFRRK8S
    exposed: ["aws-external-plane by-hypershift csv:metallb-operator.v4.18.0-202503"]
    not_exposed: [aws-external-plane by-hypershift all-csvs, "aws-own-plane by-user csv:metallb-operator.v4.18.0-202503"]
    undecided: [aws-external-plane by-hypershift csvs-here, "csv:metallb-operator.v4.18.0-202503"]

  # Operators. `csv_succeeded` has a series for each, whatever its phase.
  - risks: CrunConflictsWithNVIDIA
    exposed: ["csv:gpu-operator-certified.v25.3.2"]
    not_exposed: ["all-csvs csv:amd-gpu-operator.v1.2.0", "all-csvs csv:gpu-operator-certified-plus.v1"]
    undecided: [csvs-here]
  - risks: DTK_4_16_58_KernelMismatch
    exposed:
      - csv:kernel-module-management.v2.4.0
      - csv:kernel-module-management-hub.v2.4.0
      - csv:nvidia-gpu-addon-operator.v1.0.0
      - csv:amd-gpu-operator.v1.2.0
      - csv:operator-for-ai-chips-on-aws.v1.0.0
      - csv:gpu-operator-certified.v25.3.2
      - csv:habana-ai-operator.v1.20.0
      - csv:intel-device-plugins-operator.v0.28.0
    not_exposed: ["all-csvs csv:nfd.4.16.0"]
    undecided: [csvs-here]
  - risks: MetallbBgpBfdFrrRpm
    exposed: ["csv:metallb-operator.v4.18.0-202503", "csv:metallb-operator.4.12.0-202303"]
    not_exposed: ["all-csvs csv:nfd.4.16.0"]
    undecided: [csvs-here]
  - risks: NUMAResourcesOperatorCrashLoopBackOff
    exposed: ["csv:numaresources-operator.v4.16.2"]
    not_exposed: ["all-csvs csv:nfd.4.16.0"]
    undecided: [csvs-here]
  - risks: SRIOVFailedToConfigureVF
    exposed: ["csv:sriov-network-operator.v4.14.0-202407021509", failed-sriov]
    not_exposed: ["all-csvs csv:sriov-fec.v2.8.0"]
    undecided: [csvs-here]
  - risks: OLMOperatorsInFailedState
    exposed: ["all-csvs csv:packageserver", failed-sriov]
    not_exposed: [all-csvs]
    undecided: [csvs-here]
  - risks: PrecisionTimeProtocolDPLLPins
    exposed: ["csv:ptp-operator.v4.18.0-202512011200", "csv:ptp-operator.v4.19.0-202609011200", "csv:ptp-operator.v4.14.0-202311021650"]
    not_exposed: ["all-csvs csv:ptp-operator.v4.19.0-202610011200", "all-csvs csv:nfd.4.16.0"]
    undecided: [csvs-here]

  # Nodes
  - risks: RHELFailedRebootMissingService
    exposed: [worker rhel]
    not_exposed: [worker]
    undecided: [nothing]
  - risks: CRIAuthPluginRHEL
    exposed: [azure worker rhel, gcp rhel]
    not_exposed: [aws rhel, azure worker]
    undecided: [azure, rhel]
  - risks: S390xContainerDataFailure
    exposed: [worker s390x]
    not_exposed: [worker]
    undecided: [nothing]
  - risks: MachineConfigNodesV1AlphaControlPlaneLabels
    exposed: [old-master worker]
    not_exposed: [master worker, master old-master, worker]
    undecided: [nothing]
  - risks: KeepalivedMulticastSkew
    exposed: [openstack master worker, ovirt master worker, vsphere master infra]
    not_exposed: [metal master worker, vsphere compact-master]
    undecided: [vsphere, master worker]
  - risks: AMD19hFirmware
    exposed: [worker amd-19h]
    not_exposed: [s390x, amd-17h]
    undecided: [nothing, worker, worker amd-17h]

  # The network
  - risks: OVNMulticastPacketLoss
    exposed: [ovn]
    not_exposed: [sdn, calico]
    undecided: [nothing]
  - risks: MultusCniVersionThirdPartyCniBreak
    exposed: [calico]
    not_exposed: [ovn]
    undecided: [nothing]
  - risks: [OVNIPsecConnectivity, OVNIPsecPausedMCPConnectivity, OVNInterConnectTransitionIPsec, OVNlibreswan]
    exposed: [ipsec-old, ipsec-full]
    not_exposed: [ovn, ipsec-disabled, ipsec-external, sdn]
    undecided: [nothing, ovn-unseen]
  - risks: IPsecLargeClusterConnectivity
    exposed: [ipsec-full worker*121]
    not_exposed: [ipsec-full worker*120, ovn worker*121]
    undecided: [ipsec-full, ovn-unseen worker*121]
  - risks: OVNEgressIPFailure
    exposed: [ovn egress-ip]
    not_exposed: [ovn no-egress-ips, ovn egress-ip-unassigned]
    undecided: [ovn]
  - risks: NetPolicyTimeoutsHostNetworkedPodTraffic
    exposed: [no-platform policy, metal policy, vsphere policy, openstack policy, nutanix policy, libvirt policy, kubevirt policy, equinix policy, external policy]
    not_exposed: [aws policy, ovirt policy, metal no-policies]
    undecided: [metal no-policies-here, policy]
  - risks: MultiNetworkAttachmentsWhereaboutsVersion
    exposed: [attachment attached-pod]
    not_exposed: [attachment all-pods plain-pod]
    undecided: [attachment plain-pod, nothing]
  - risks: OVNLocalnetWithNoSubnets
    exposed: ["attachment csv:kubevirt-hyperconverged-operator.v4.16.3"]
    not_exposed: [attachment all-csvs, "no-attachments csv:kubevirt-hyperconverged-operator.v4.16.3"]
    undecided: ["no-attachments-here csv:kubevirt-hyperconverged-operator.v4.16.3", attachment csvs-here]
  - risks: NetworkManagerOVNBridgeMapping
    exposed:
      - metal all-csvs bridge-mapping
      - no-platform all-csvs bridge-mapping
      - openstack all-csvs bridge-mapping
      - vsphere bond csv:kubevirt-hyperconverged-operator.v4.18.3
    not_exposed: [metal all-csvs bond, aws all-csvs bridge-mapping]
    undecided: [metal all-csvs, metal csvs-here bond, all-csvs bridge-mapping]
  - risks: AuthOAuthProxyLeakedConnections
    exposed: [proxy-http, proxy-https]
    not_exposed: [proxy-ca]
    undecided: [nothing]

  # Clouds' credentials and settings
  - risks: AWSECRLegacyCredProvider
    exposed: [aws ecr-pod, aws ecr-fips-pod, aws ecr-china-pod, aws ecr-iso-pod, aws ecr-isob-pod]
    not_exposed: [gcp ecr-pod, aws all-pods plain-pod]
    undecided: [aws plain-pod, ecr-pod]
  - risks: AWSMintModeWithoutCredentials
    departs: Without its Secret the operator reports the mode `credsremoved`, so the query fits no cluster. Its message is clear.
    exposed: [aws mode-mint no-root, aws mode-default no-root]
    not_exposed: [aws mode-mint aws-root, aws mode-manual no-root, aws mode-passthrough no-root, gcp mode-mint no-root]
    undecided: [aws mode-mint, aws no-root]
  - risks: GCPMintModeRoleAdmin
    exposed: [gcp mode-mint gcp-root-mint, gcp mode-default gcp-root-mint]
    not_exposed: [gcp mode-default gcp-root-passthrough, gcp mode-manual gcp-root-mint, gcp mode-default no-root, gcp mode-mint no-root, aws mode-mint aws-root]
    undecided: [gcp mode-default, gcp gcp-root-mint]
  - risks: NoCloudConfConfigMap
    exposed: [aws no-cloud-conf]
    not_exposed: [aws cloud-conf, gcp no-cloud-conf]
    undecided: [aws, no-cloud-conf]

  # Whether there are such objects
  - risks: ServiceAccountsOAuth
    exposed: [no-registry, registry-stopped]
    not_exposed: [registry]
    undecided: [nothing]
  - risks: CephCapDropPanic
    departs: A default gather has no CephCluster, so the operator of ODF stands for one.
    exposed: [ceph, "csv:odf-operator.v4.12.3"]
    not_exposed: [no-ceph all-csvs]
    undecided: [nothing]
  - risks: MCOContainerRuntimeConfigStaleFinalizer
    exposed: [runtime-config]
    not_exposed: [no-runtime-configs]
    undecided: [nothing]
  - risks: PerformanceProfilesCPUQuota
    exposed: [profile]
    not_exposed: [no-profiles]
    undecided: [nothing]
  - risks: SigstoreSignatureMirroring
    exposed: [idms, icsp]
    not_exposed: [no-idms no-icsp itms]
    undecided: [no-idms, no-icsp]
