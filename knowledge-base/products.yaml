# The products that signatures belong to. In `images` and `gather`, {stream}, {version} and {namespace} are the installed
# product's. An image that its ClusterServiceVersion names goes before either. With neither, its namespace is inspected.
# `operators` has the package's name too where it is not the CSV's, since an Insights archive records only that.
# `not_on` has the distributions on which a product's checks do not run, unless the cluster has one of its `kinds`. Any one sign
# is enough: a `version` glob, one of `node_keys` among the labels or annotations of every node, or one of `config_maps`.
format: 1
products:
  - id: kubernetes
    name: OpenShift
    aliases: &openshift-aliases [OCP, OKD, OpenShift Container Platform, Server Version, Cluster Version]
    platform: true
  - id: openshift
    name: OpenShift
    aliases: *openshift-aliases
    platform: true
    kinds: ClusterVersion.config.openshift.io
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
    not_on: *other-distributions
    released: *openshift-releases
    elsewhere:
      when: cluster.topology == 'External'
      reason: >-
        The control plane is hosted, so etcd and the API server were not checked. Dump it on the management cluster, with the
        HostedCluster's NAME and NAMESPACE.
      command: hypershift dump cluster --name NAME --namespace NAMESPACE --artifact-dir hosted-dump
  - id: olm
    name: OpenShift
    aliases: *openshift-aliases
    platform: true
    kinds: ClusterServiceVersion.operators.coreos.com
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
  - id: virtualization
    name: OpenShift Virtualization
    aliases: CNV
    operators: [kubevirt-hyperconverged-operator, kubevirt-hyperconverged]
    kinds: [HyperConverged.hco.kubevirt.io, KubeVirt.kubevirt.io, KubevirtTemplateValidator.ssp.kubevirt.io]
    images:
      "<4.13": registry.redhat.io/container-native-virtualization/cnv-must-gather-rhel8:v{version}
      any: registry.redhat.io/container-native-virtualization/cnv-must-gather-rhel9:v{version}
  - id: oadp
    name: OADP
    operators: [oadp-operator, redhat-oadp-operator]
    kinds: [DataProtectionApplication.oadp.openshift.io, BackupStorageLocation.velero.io, Backup.velero.io, Restore.velero.io]
    images:
      any: registry.redhat.io/oadp/oadp-mustgather-rhel9:v{stream}
  - id: odf
    name: ODF
    aliases: [OCS, OpenShift Data Foundation]
    operators: [odf-operator, ocs-operator]
    kinds: [StorageCluster.ocs.openshift.io, CephCluster.ceph.rook.io]
    images:
      ">=4.9 <4.13": registry.redhat.io/odf4/ocs-must-gather-rhel8:v{stream}
      ">=4.13": registry.redhat.io/odf4/odf-must-gather-rhel9:v{stream}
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
  - id: gitops
    name: OpenShift GitOps
    aliases: GitOps
    operators: openshift-gitops-operator
    kinds: [ArgoCD.argoproj.io, Application.argoproj.io]
    images:
      # Published for 1.20. Which release before it changed the name is not known.
      ">=1.20": registry.redhat.io/openshift-gitops-1/must-gather-rhel9:v{version}
      any: registry.redhat.io/openshift-gitops-1/must-gather-rhel8:v{version}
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
