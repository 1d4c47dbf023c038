# What each collector asks the cluster for. No bundle records this, and without it "none exists" cannot be told
# from "none was gathered".
#
#   id            The layout that recognises the collector's files, or a name of its own.
#   name          What reports call it.
#   version_file  The first line of the `version` file that it writes.
#   lacks         Why the default must-gather is still worth asking for.
#   unrelated     The default must-gather is no substitute for it, even when it is incomplete.
#   requests      Kinds that it lists in every namespace, without a selector. A request counts only if:
#     witness       this kind, which is never empty where it is served, came back (in `witness_namespace`, if given);
#     since         the cluster runs at least this minor release of OpenShift 4.
#   covers        Globs for the namespaces and resources that need not be asked for beside it.
#   together      Kinds that it lists in one request. A namespace that has nearly all of them has lost the others.
#   keeps         Kinds whose listing is still trusted when nothing of them is left.
#
# Kinds that ClusterOperators name in `status.relatedObjects` are not listed here: each bundle's own entries are read.
format: 1
collectors:
  - id: must-gather
    name: must-gather
    version_file: openshift/must-gather
    covers:
      namespaces: [default, kube-system, openshift, openshift-*]
      resources:
        [nodes, pods, services, events, endpoints, persistentvolume*, "*.apps", "*.batch", "*.policy", "*.storage.k8s.io", "*.certificates.k8s.io",
        "*.apiregistration.k8s.io", "*.apiextensions.k8s.io", "*.operators.coreos.com", "*.config.openshift.io", "*operator.openshift.io",
        "*.machine.openshift.io", "*.machineconfiguration.openshift.io", "*.apiserver.openshift.io", "*.apps.openshift.io", "*.metal3.io"]
    requests:
      - witness: Node
        kinds:
          - Node
          - PersistentVolume
          - CertificateSigningRequest.certificates.k8s.io
          - StorageClass.storage.k8s.io
      - witness: ClusterOperator.config.openshift.io
        kinds: [ClusterOperator.config.openshift.io]
      - witness: ClusterVersion.config.openshift.io
        kinds: [ClusterVersion.config.openshift.io]
      - witness: Node
        since: 6
        kinds:
          - CSIDriver.storage.k8s.io
          - CSINode.storage.k8s.io
          - VolumeAttachment.storage.k8s.io
          - VolumeSnapshotClass.snapshot.storage.k8s.io
          - VolumeSnapshotContent.snapshot.storage.k8s.io
          - ImageContentSourcePolicy.operator.openshift.io
      - witness: Node
        since: 12
        kinds: [APIService.apiregistration.k8s.io]
      - witness: Lease.coordination.k8s.io
        since: 14
        kinds: [Lease.coordination.k8s.io]
      - witness: FlowSchema.flowcontrol.apiserver.k8s.io
        since: 17
        kinds: [FlowSchema.flowcontrol.apiserver.k8s.io]
      - witness: OperatorGroup.operators.coreos.com
        witness_namespace: openshift-operators
        since: 6
        kinds:
          - CatalogSource.operators.coreos.com
          - ClusterServiceVersion.operators.coreos.com
          - InstallPlan.operators.coreos.com
          - OLMConfig.operators.coreos.com
          - Operator.operators.coreos.com
          - OperatorCondition.operators.coreos.com
          - OperatorGroup.operators.coreos.com
          - Subscription.operators.coreos.com

  - id: failed-gather
    name: fallback of a failed must-gather

  # By default it drops Secrets, ConfigMaps, CSRs and MachineConfigs, but it can be told to drop any kind.
  - id: cleaned
    name: must-gather-clean
    keeps: [ClusterServiceVersion.operators.coreos.com]

  - id: acm
    name: ACM must-gather
    lacks: An ACM must-gather does not include the platform's nodes, operators, etcd and alerts.
    requests:
      - witness: CustomResourceDefinition.apiextensions.k8s.io
        kinds: [CustomResourceDefinition.apiextensions.k8s.io]

  - id: acm-hub
    name: ACM must-gather
    requests:
      - witness: ValidatingWebhookConfiguration.admissionregistration.k8s.io
        kinds:
          - MutatingWebhookConfiguration.admissionregistration.k8s.io
          - ValidatingWebhookConfiguration.admissionregistration.k8s.io
      - witness: ClusterServiceVersion.operators.coreos.com
        kinds:
          - CatalogSource.operators.coreos.com
          - ClusterServiceVersion.operators.coreos.com
          - InstallPlan.operators.coreos.com
          - OperatorGroup.operators.coreos.com
          - Subscription.operators.coreos.com
      - witness: ManagedCluster.cluster.open-cluster-management.io
        kinds: [ManagedCluster.cluster.open-cluster-management.io]

  # Its CRDs and APIServices are only those of kubevirt.io, so they are not listed.
  - id: virtualization
    name: OpenShift Virtualization must-gather
    version_file: kubevirt/must-gather
    lacks: An OpenShift Virtualization must-gather does not include the platform's operators, etcd and alerts.
    requests:
      - witness: Node
        kinds: [Node, PersistentVolume, StorageClass.storage.k8s.io, Machine.machine.openshift.io]

  - id: odf
    name: ODF must-gather
    lacks: An ODF must-gather does not include the platform's operators, etcd and alerts.
    requests:
      - witness: Node
        kinds: [Node, PersistentVolume, StorageClass.storage.k8s.io]
      - witness: SecurityContextConstraints.security.openshift.io
        kinds: [SecurityContextConstraints.security.openshift.io]
      - witness: ClusterRoleBinding.rbac.authorization.k8s.io
        kinds: [ClusterRole.rbac.authorization.k8s.io, ClusterRoleBinding.rbac.authorization.k8s.io]

  - id: oadp
    name: OADP must-gather
    lacks: An OADP must-gather does not include the platform's operators, etcd and alerts.

  - id: logging
    name: logging must-gather
    lacks: A logging must-gather does not include the platform's operators and etcd.
    requests:
      - witness: Node
        kinds: [Node, PersistentVolume]

  - id: hypershift
    name: hypershift dump

  - id: hosted-cluster
    name: hypershift dump
    requests:
      - witness: Namespace
        kinds:
          - Namespace
          - Node
          - PersistentVolume
          - ClusterOperator.config.openshift.io
          - CustomResourceDefinition.apiextensions.k8s.io
          - SecurityContextConstraints.security.openshift.io

  - id: product
    name: product must-gather
    lacks: A product must-gather does not include the platform's operators, etcd and alerts.

  - id: inspect
    name: oc adm inspect
    lacks: The output of oc adm inspect has only the resources that were named in the command.
    together: [Pod, Service, ReplicationController, DaemonSet.apps, Deployment.apps, ReplicaSet.apps, StatefulSet.apps, Job.batch, CronJob.batch]

  - id: follow-up
    name: follow-up gather

  - id: insights
    name: Insights archive
    lacks: An Insights archive has only a few pods, no workloads, and only parts of logs.

  - id: gather-extra
    name: CI gather-extra
    unrelated: true

  - id: bootstrap
    name: installer log bundle
    unrelated: true

  - id: sosreport
    name: sosreport
    lacks: A sosreport has data from one node only, and no cluster resources.

  - id: troubleshoot
    name: troubleshoot.sh support bundle
    unrelated: true

  - id: support-bundle-kit
    name: Rancher support bundle
    unrelated: true

  - id: cluster-info
    name: kubectl cluster-info dump
    unrelated: true

  - id: kubectl-gather
    name: kubectl-gather
    unrelated: true

  - id: loose
    name: loose files
    lacks: Individual files show only a small part of a cluster.
