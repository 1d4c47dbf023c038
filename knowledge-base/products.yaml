# The products that signatures belong to. In `images` and `gather`, {stream}, {version} and {namespace} are the installed
# product's. An image that its ClusterServiceVersion names goes before either. With neither, its namespace is inspected.
# `operators` has the package's name too where it is not the CSV's, since an Insights archive records only that.
# Below `first_version`, an operator is the upstream project, and reports call it by its own name.
# `not_on` has the distributions on which a product's checks do not run, unless the cluster has one of its `kinds`. Any one sign
# is enough: a `version` glob, one of `node_keys` among the labels or annotations of every node, or one of `config_maps`.
# `collects` is what its gather can bring back, as globs. `kb lint` warns of a bug that needs more. Without it, nothing is checked.
#   kinds            Kinds that it asks for by themselves, in whichever namespace. Of some it takes only the product's own.
#   namespaces       Where it takes pods' logs, events and the `namespace_kinds`. A namespace that users choose has its default name.
#   units, files     Journals, and files that are neither objects nor logs.
#   alerts           Whether it asks Prometheus for them.
format: 1
products:
  - id: kubernetes
    name: OpenShift
    aliases: &openshift-aliases [OCP, OKD, OpenShift Container Platform, Server Version, Cluster Version]
    platform: true
    # From openshift/must-gather@16ac27eedc, and from what ClusterOperators name in `relatedObjects`.
    collects: &default-gather
      kinds:
        [Node, PersistentVolume, "*.config.openshift.io", "*operator.openshift.io", "*.machine.openshift.io", "*.machineconfiguration.openshift.io",
        "*.operators.coreos.com", "*.olm.operatorframework.io", "*.storage.k8s.io", "*.metal3.io", "*.monitoring.coreos.com", "*.autoscaling.openshift.io",
        "*.admissionregistration.k8s.io", "*.rbac.authorization.k8s.io", "*.flowcontrol.apiserver.k8s.io", "*.tuned.openshift.io",
        APIService.apiregistration.k8s.io, CustomResourceDefinition.apiextensions.k8s.io, CertificateSigningRequest.certificates.k8s.io,
        Lease.coordination.k8s.io, RuntimeClass.node.k8s.io, StorageVersionMigration.migration.k8s.io, APIRequestCount.apiserver.openshift.io,
        ClusterResourceQuota.quota.openshift.io, CredentialsRequest.cloudcredential.openshift.io, ConsolePlugin.console.openshift.io,
        OAuthClient.oauth.openshift.io, SecurityContextConstraints.security.openshift.io, PerformanceProfile.performance.openshift.io,
        "*.k8s.cni.cncf.io", "*.whereabouts.cni.cncf.io", "*.policy.networking.k8s.io", "*.gateway.networking.k8s.io", EgressIP.k8s.ovn.org,
        ClusterUserDefinedNetwork.k8s.ovn.org, RouteAdvertisements.k8s.ovn.org, "*.network.openshift.io", "*.metallb.io", "*.nmstate.io",
        "*.sriovnetwork.openshift.io", "*.istio.io", "*.sailoperator.io", "*.cns.vmware.com"]
      namespaces:
        [default, kube-system, assisted-installer, metallb-system, openshift, openshift-*-infra, openshift-apiserver*, openshift-authentication*,
        openshift-catalogd, openshift-cloud-*, openshift-cluster-api, openshift-cluster-csi-drivers, openshift-cluster-machine-approver,
        openshift-cluster-node-tuning-operator, openshift-cluster-olm-operator, openshift-cluster-samples-operator,
        openshift-cluster-storage-operator, openshift-cluster-version, openshift-config*, openshift-console*, openshift-controller-manager*,
        openshift-dns*, openshift-etcd*, openshift-frr-k8s, openshift-host-network, openshift-image-registry, openshift-ingress*, openshift-insights,
        openshift-kube-*, openshift-machine-*, openshift-manila-csi-driver, openshift-marketplace, openshift-monitoring, openshift-multus,
        openshift-network-*, openshift-nfd, openshift-nmstate, openshift-oauth-apiserver, openshift-operator-controller,
        openshift-operator-lifecycle-manager, openshift-ovn-kubernetes, openshift-route-controller-manager, openshift-sdn, openshift-service-ca*,
        openshift-sriov-network-operator, openshift-update-service, openshift-user-workload-monitoring]
      # What `oc adm inspect` takes from a namespace (openshift/oc@6b8e30c5b3).
      namespace_kinds: &inspected
        [Namespace, Pod, Service, ReplicationController, ConfigMap, Secret, Endpoints, PersistentVolumeClaim, DaemonSet.apps, Deployment.apps,
        ReplicaSet.apps, StatefulSet.apps, "*.batch", HorizontalPodAutoscaler.autoscaling, PodDisruptionBudget.policy, EndpointSlice.discovery.k8s.io,
        Ingress.networking.k8s.io, NetworkPolicy.networking.k8s.io, Route.route.openshift.io, DeploymentConfig.apps.openshift.io,
        "*.build.openshift.io", ImageStream.image.openshift.io, ServiceMonitor.monitoring.coreos.com, EgressFirewall.k8s.ovn.org,
        EgressQoS.k8s.ovn.org, UserDefinedNetwork.k8s.ovn.org]
      # Only of the control plane's nodes, but for the kubelet and the kernel.
      units:
        [crio, kernel, kubelet, rpm-ostreed, ostree-finalize-staged, machine-config-daemon-firstboot, machine-config-daemon-host, NetworkManager,
        openvswitch, ovs-configuration, ovsdb-server, ovs-vswitchd]
      files:
        [etcd_info/*, monitoring/*, ingress_controllers/*, network_logs/*, nodes/*, insights-data/*, machine_config_ondisk/*,
        machine_config_termination_logs/*, static-pods/*, pod_network_connectivity_check/*, host_service_logs/*]
      alerts: true
  - id: openshift
    name: OpenShift
    tracked_as: OCPBUGS
    aliases: *openshift-aliases
    platform: true
    kinds: ClusterVersion.config.openshift.io
    collects: *default-gather
    not_on: &other-distributions
      - {name: k3s, version: "*+k3s*"}
      - {name: RKE2, version: "*+rke2*"}
      - {name: k0s, version: "*+k0s*"}
      - {name: EKS, version: "*-eks-*"}
      - {name: GKE, version: "*-gke.*"}
      - {name: Tanzu, version: "*+vmware*"}
      - {name: AKS, node_keys: kubernetes.azure.com/cluster}
      - {name: RKE, node_keys: rke.cattle.io/internal-ip}
      - {name: MicroK8s, node_keys: microk8s.io/cluster}
      - {name: minikube, node_keys: minikube.k8s.io/name}
      - {name: kubeadm, node_keys: kubeadm.alpha.kubernetes.io/cri-socket, config_maps: kube-system/kubeadm-config}
    # General availability. Red Hat keeps the dates at https://access.redhat.com/support/policy/updates/openshift
    released: &openshift-releases
      "4.1": "2019-06-04"
      "4.2": "2019-10-16"
      "4.3": "2020-01-23"
      "4.4": "2020-05-05"
      "4.5": "2020-07-13"
      "4.6": "2020-10-27"
      "4.7": "2021-02-24"
      "4.8": "2021-07-27"
      "4.9": "2021-10-18"
      "4.10": "2022-03-10"
      "4.11": "2022-08-10"
      "4.12": "2023-01-17"
      "4.13": "2023-05-17"
      "4.14": "2023-10-31"
      "4.15": "2024-02-27"
      "4.16": "2024-06-27"
      "4.17": "2024-10-01"
      "4.18": "2025-02-25"
      "4.19": "2025-06-17"
      "4.20": "2025-10-21"
      "4.21": "2026-02-03"
      "4.22": "2026-06-09"
  - id: control-plane
    name: OpenShift
    aliases: *openshift-aliases
    platform: true
    kinds: ClusterVersion.config.openshift.io
    collects: *default-gather
    not_on: *other-distributions
    released: *openshift-releases
    elsewhere:
      when: cluster.topology == 'External'
      reason: >-
        The control plane is hosted, so etcd and the API server were not checked. Collect its data on the management cluster,
        with the NAME and NAMESPACE of the HostedCluster.
      command: hypershift dump cluster --name NAME --namespace NAMESPACE --artifact-dir hosted-dump
  - id: olm
    name: OpenShift
    aliases: *openshift-aliases
    platform: true
    kinds: ClusterServiceVersion.operators.coreos.com
    collects: *default-gather
    released: *openshift-releases
  - id: acm
    name: ACM
    aliases: [RHACM, Advanced Cluster Management]
    operators: advanced-cluster-management
    # A managed cluster has no hub and no ClusterServiceVersion, only agents.
    kinds:
      - MultiClusterHub.operator.open-cluster-management.io
      - Klusterlet.operator.open-cluster-management.io
      - Policy.policy.open-cluster-management.io
      - ConfigurationPolicy.policy.open-cluster-management.io
    version: list('MultiClusterHub.operator.open-cluster-management.io').map(h, [h.status.desiredVersion, h.status.currentVersion])
    images:
      any: registry.redhat.io/rhacm2/acm-must-gather-rhel9:v{stream}
    # From stolostron/must-gather@267901f266, on a hub and on a managed cluster. It also inspects each managed cluster's namespace.
    collects: &acm-gather
      kinds:
        ["*.open-cluster-management.io", "*.hive.openshift.io", "*.agent-install.openshift.io", "*.cluster.x-k8s.io", "*.hypershift.openshift.io",
        "*.operators.coreos.com", "*.velero.io", "*.gatekeeper.sh", "*.volsync.backube", "*.monitoring.rhobs", "*.admissionregistration.k8s.io",
        "*.ramendr.openshift.io", "*.kafka.strimzi.io", Application.argoproj.io, ApplicationSet.argoproj.io, ArgoCD.argoproj.io,
        Application.app.k8s.io, BareMetalHost.metal3.io, PreprovisioningImage.metal3.io, ClusterGroupUpgrade.ran.openshift.io,
        DataProtectionApplication.oadp.openshift.io, MultiClusterEngine.multicluster.openshift.io, InternalEngineComponent.multicluster.openshift.io,
        Observatorium.core.observatorium.io, PolicyReport.wgpolicyk8s.io, AnsibleJob.tower.ansible.com, Broker.submariner.io,
        CustomResourceDefinition.apiextensions.k8s.io, ClusterVersion.config.openshift.io, Console.operator.openshift.io,
        ConsolePlugin.console.openshift.io, ImageContentSourcePolicy.operator.openshift.io, MachineSet.machine.openshift.io, Lease.coordination.k8s.io]
      namespaces:
        [open-cluster-management*, multicluster-engine, multicluster-global-hub*, hive, hypershift, local-cluster, submariner-operator,
        openshift-operators, openshift-monitoring, openshift-gatekeeper-*, openshift-gitops, openshift-cluster-observability-operator]
      namespace_kinds: *inspected
  - id: mce
    name: multicluster engine
    aliases: MCE
    operators: multicluster-engine
    kinds:
      - MultiClusterEngine.multicluster.openshift.io
      - ManagedCluster.cluster.open-cluster-management.io
      - Klusterlet.operator.open-cluster-management.io
    version: list('MultiClusterEngine.multicluster.openshift.io').map(e, [e.status.desiredVersion, e.status.currentVersion])
    images:
      any: registry.redhat.io/multicluster-engine/must-gather-rhel9:v{stream}
    collects: *acm-gather
  - id: virtualization
    name: OpenShift Virtualization
    aliases: CNV
    operators: [kubevirt-hyperconverged-operator, kubevirt-hyperconverged]
    first_version: "2.0"
    kinds: [HyperConverged.hco.kubevirt.io, KubeVirt.kubevirt.io, KubevirtTemplateValidator.ssp.kubevirt.io]
    images:
      "<4.13": registry.redhat.io/container-native-virtualization/cnv-must-gather-rhel8:v{version}
      any: registry.redhat.io/container-native-virtualization/cnv-must-gather-rhel9:v{version}
    # From kubevirt/must-gather@92d6483f5f, without options.
    collects:
      kinds:
        ["*kubevirt.io", "*.storage.k8s.io", "*.nmstate.io", "*.admissionregistration.k8s.io", Node, PersistentVolume, PersistentVolumeClaim,
        Machine.machine.openshift.io, NetworkAttachmentDefinition.k8s.cni.cncf.io, CustomResourceDefinition.apiextensions.k8s.io,
        APIService.apiregistration.k8s.io, CatalogSource.operators.coreos.com, ClusterServiceVersion.operators.coreos.com,
        InstallPlan.operators.coreos.com, Subscription.operators.coreos.com, Template.template.openshift.io, ControllerRevision.apps]
      namespaces:
        [openshift-cnv, kubevirt-hyperconverged, "*-os-images", openshift-operator-lifecycle-manager, openshift-marketplace, openshift-ovn-kubernetes,
        openshift-sdn]
      namespace_kinds: *inspected
      units: [NetworkManager]
      files: [nodes/*, virtualization/*]
  - id: oadp
    name: OADP
    operators: [oadp-operator, redhat-oadp-operator]
    kinds: [DataProtectionApplication.oadp.openshift.io, BackupStorageLocation.velero.io, Backup.velero.io, Restore.velero.io]
    images:
      any: registry.redhat.io/oadp/oadp-mustgather-rhel9:v{stream}
    # From openshift/oadp-must-gather@b1f18079a8.
    collects:
      kinds:
        ["*.velero.io", "*.oadp.openshift.io", ClusterServiceVersion.operators.coreos.com, Subscription.operators.coreos.com,
        CustomResourceDefinition.apiextensions.k8s.io, StorageClass.storage.k8s.io, CSIDriver.storage.k8s.io,
        VolumeSnapshotClass.snapshot.storage.k8s.io]
      namespaces: [openshift-adp, open-cluster-management-backup]
      namespace_kinds: *inspected
  - id: odf
    name: ODF
    aliases: [OCS, OpenShift Data Foundation]
    operators: [odf-operator, ocs-operator]
    kinds: [StorageCluster.ocs.openshift.io, CephCluster.ceph.rook.io]
    images:
      ">=4.9 <4.13": registry.redhat.io/odf4/ocs-must-gather-rhel8:v{stream}
      ">=4.13": registry.redhat.io/odf4/odf-must-gather-rhel9:v{stream}
    # From red-hat-storage/odf-must-gather@dab240a4b8. It takes whole journals.
    collects:
      kinds:
        ["*.ceph.rook.io", "*.ocs.openshift.io", "*.noobaa.io", "*.objectbucket.io", "*.csi.ceph.io", "*.csiaddons.openshift.io",
        "*.replication.storage.openshift.io", "*.ramendr.openshift.io", "*.volsync.backube", "*snapshot.storage.k8s.io", Node, Pod, PersistentVolume,
        PersistentVolumeClaim, Job.batch, StorageClass.storage.k8s.io, CSIDriver.storage.k8s.io, VolumeAttachment.storage.k8s.io,
        ClusterServiceVersion.operators.coreos.com, InstallPlan.operators.coreos.com, Subscription.operators.coreos.com,
        OperatorCondition.operators.coreos.com, ClusterVersion.config.openshift.io, Infrastructure.config.openshift.io,
        ClusterRole.rbac.authorization.k8s.io, ClusterRoleBinding.rbac.authorization.k8s.io, SecurityContextConstraints.security.openshift.io,
        NetworkAttachmentDefinition.k8s.cni.cncf.io, PrometheusRule.monitoring.coreos.com]
      namespaces: [openshift-storage*, openshift-dr-system, openshift-operators]
      namespace_kinds: *inspected
      units: ["*"]
      files: ["ceph*"]
  - id: logging
    name: OpenShift Logging
    aliases: Logging
    operators: [cluster-logging, clusterlogging]
    kinds:
      - ClusterLogForwarder.observability.openshift.io
      - ClusterLogForwarder.logging.openshift.io
      - ClusterLogging.logging.openshift.io
      - LokiStack.loki.grafana.com
    # The operator's own image holds the gather script.
    gather: >-
      oc adm must-gather --image="$(oc -n openshift-logging get deployment/cluster-logging-operator
      -o jsonpath='{.spec.template.spec.containers[?(@.name=="cluster-logging-operator")].image}')" -- /usr/bin/gather
    # From openshift/cluster-logging-operator@04dc774010, and its scripts in 5.8 and 6.2.
    collects:
      kinds:
        ["*.logging.openshift.io", "*.observability.openshift.io", LokiStack.loki.grafana.com, Node, PersistentVolume, ServiceAccount,
        "*.rbac.authorization.k8s.io", CustomResourceDefinition.apiextensions.k8s.io, ClusterVersion.config.openshift.io,
        ClusterServiceVersion.operators.coreos.com, InstallPlan.operators.coreos.com, Subscription.operators.coreos.com]
      namespaces: [openshift-logging, openshift-operators, openshift-operators-redhat, openshift-operator-lifecycle-manager]
      namespace_kinds: *inspected
  - id: gitops
    name: OpenShift GitOps
    aliases: GitOps
    operators: openshift-gitops-operator
    kinds: [ArgoCD.argoproj.io, Application.argoproj.io]
    images:
      # Published for 1.20. Which release before it changed the name is not known.
      ">=1.20": registry.redhat.io/openshift-gitops-1/must-gather-rhel9:v{version}
      any: registry.redhat.io/openshift-gitops-1/must-gather-rhel8:v{version}
    # From redhat-developer/gitops-must-gather@cb9160c0d5. It also inspects the namespaces that an instance manages.
    collects:
      kinds:
        ["*.argoproj.io", GitopsService.pipelines.openshift.io, CustomResourceDefinition.apiextensions.k8s.io, ClusterVersion.config.openshift.io,
        ClusterServiceVersion.operators.coreos.com, InstallPlan.operators.coreos.com, Subscription.operators.coreos.com]
      namespaces: [openshift-gitops, openshift-gitops-operator, openshift-operators]
      namespace_kinds: *inspected
  - id: cert-manager
    name: cert-manager
    operators: [cert-manager-operator, openshift-cert-manager-operator, cert-manager]
    kinds: [CertManager.operator.openshift.io, Certificate.cert-manager.io, ClusterIssuer.cert-manager.io, Issuer.cert-manager.io]
  - id: openshift-ai
    name: OpenShift AI
    aliases: RHOAI
    operators: rhods-operator
    kinds: [DataScienceCluster.datasciencecluster.opendatahub.io, DSCInitialization.dscinitialization.opendatahub.io]
    images:
      ">=3.4": registry.redhat.io/rhoai/odh-must-gather-rhel9:v{version}
      ">=3.0": registry.redhat.io/rhoai/odh-must-gather-rhel9:v{stream}
  - id: pipelines
    name: OpenShift Pipelines
    operators: [openshift-pipelines-operator-rh, redhat-openshift-pipelines]
    kinds: [TektonConfig.operator.tekton.dev, PipelineRun.tekton.dev]
    images:
      any: quay.io/openshift-pipeline/must-gather
    # From openshift-pipelines/must-gather@657d60173e.
    collects:
      kinds:
        ["*.tekton.dev", "*.rbac.authorization.k8s.io", CustomResourceDefinition.apiextensions.k8s.io, APIService.apiregistration.k8s.io,
        ClusterVersion.config.openshift.io, ClusterServiceVersion.operators.coreos.com, InstallPlan.operators.coreos.com,
        Subscription.operators.coreos.com]
      namespaces: [openshift-operators, openshift-pipelines, tekton-pipelines]
      namespace_kinds: *inspected
