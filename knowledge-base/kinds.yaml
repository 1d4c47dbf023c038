# The kinds that every Kubernetes or OpenShift cluster may have: `Kind: [plural, short names...]`, by scope.
# A bundle's own CRDs and discovery files add to this table.
# `built_in` marks a group that an API server serves itself, so that a missing CRD says nothing about it.
# `confidential` kinds hold credentials. They are asked for only through `oc adm`, which leaves those out.
# A controller puts copies of `copied` kinds into many namespaces, so a spec or data that they share is kept in memory once.
format: 1
groups:
  - group: ""
    confidential: [Secret, ConfigMap]
    copied: [ConfigMap]
    built_in: true
    namespaced:
      ConfigMap: [configmaps, cm]
      Endpoints: [endpoints, ep]
      Event: [events, ev]
      LimitRange: [limitranges, limits]
      PersistentVolumeClaim: [persistentvolumeclaims, pvc]
      Pod: [pods, po]
      PodTemplate: [podtemplates]
      ReplicationController: [replicationcontrollers, rc]
      ResourceQuota: [resourcequotas, quota]
      Secret: [secrets]
      Service: [services, svc]
      ServiceAccount: [serviceaccounts, sa]
    cluster:
      ComponentStatus: [componentstatuses, cs]
      Namespace: [namespaces, ns]
      Node: [nodes, "no"]
      PersistentVolume: [persistentvolumes, pv]
  - group: apps
    built_in: true
    namespaced:
      ControllerRevision: [controllerrevisions]
      DaemonSet: [daemonsets, ds]
      Deployment: [deployments, deploy]
      ReplicaSet: [replicasets, rs]
      StatefulSet: [statefulsets, sts]
  - group: batch
    built_in: true
    namespaced:
      CronJob: [cronjobs, cj]
      Job: [jobs]
  - group: autoscaling
    built_in: true
    namespaced:
      HorizontalPodAutoscaler: [horizontalpodautoscalers, hpa]
  - group: policy
    built_in: true
    namespaced:
      PodDisruptionBudget: [poddisruptionbudgets, pdb]
    cluster:
      PodSecurityPolicy: [podsecuritypolicies, psp]
  - group: extensions
    built_in: true
  - group: admissionregistration.k8s.io
    built_in: true
    cluster:
      MutatingWebhookConfiguration: [mutatingwebhookconfigurations]
      ValidatingAdmissionPolicy: [validatingadmissionpolicies]
      ValidatingAdmissionPolicyBinding: [validatingadmissionpolicybindings]
      ValidatingWebhookConfiguration: [validatingwebhookconfigurations]
  - group: apiextensions.k8s.io
    built_in: true
    cluster:
      CustomResourceDefinition: [customresourcedefinitions, crd, crds]
  - group: apiregistration.k8s.io
    built_in: true
    cluster:
      APIService: [apiservices]
  - group: certificates.k8s.io
    built_in: true
    cluster:
      CertificateSigningRequest: [certificatesigningrequests, csr]
  - group: coordination.k8s.io
    built_in: true
    namespaced:
      Lease: [leases]
  - group: discovery.k8s.io
    built_in: true
    namespaced:
      EndpointSlice: [endpointslices]
  - group: events.k8s.io
    built_in: true
    namespaced:
      Event: [events, ev]
  - group: flowcontrol.apiserver.k8s.io
    built_in: true
    cluster:
      FlowSchema: [flowschemas]
      PriorityLevelConfiguration: [prioritylevelconfigurations]
  - group: networking.k8s.io
    built_in: true
    namespaced:
      Ingress: [ingresses, ing]
      NetworkPolicy: [networkpolicies, netpol]
    cluster:
      IPAddress: [ipaddresses, ip]
      IngressClass: [ingressclasses]
      ServiceCIDR: [servicecidrs]
  - group: node.k8s.io
    built_in: true
    cluster:
      RuntimeClass: [runtimeclasses]
  - group: rbac.authorization.k8s.io
    built_in: true
    namespaced:
      Role: [roles]
      RoleBinding: [rolebindings]
    cluster:
      ClusterRole: [clusterroles]
      ClusterRoleBinding: [clusterrolebindings]
  - group: resource.k8s.io
    built_in: true
    namespaced:
      ResourceClaim: [resourceclaims]
      ResourceClaimTemplate: [resourceclaimtemplates]
    cluster:
      DeviceClass: [deviceclasses]
      ResourceSlice: [resourceslices]
  - group: scheduling.k8s.io
    built_in: true
    cluster:
      PriorityClass: [priorityclasses, pc]
  - group: storage.k8s.io
    built_in: true
    namespaced:
      CSIStorageCapacity: [csistoragecapacities]
    cluster:
      CSIDriver: [csidrivers]
      CSINode: [csinodes]
      StorageClass: [storageclasses, sc]
      VolumeAttachment: [volumeattachments]
  - group: metrics.k8s.io
    built_in: true
  - group: custom.metrics.k8s.io
    built_in: true
  - group: external.metrics.k8s.io
    built_in: true
  - group: apps.openshift.io
    built_in: true
    namespaced:
      DeploymentConfig: [deploymentconfigs, dc]
  - group: authorization.openshift.io
    built_in: true
    namespaced:
      RoleBindingRestriction: [rolebindingrestrictions]
  - group: build.openshift.io
    built_in: true
    namespaced:
      Build: [builds]
      BuildConfig: [buildconfigs, bc]
  - group: image.openshift.io
    built_in: true
    namespaced:
      ImageStream: [imagestreams, is]
      ImageStreamTag: [imagestreamtags, istag]
    cluster:
      Image: [images]
  - group: oauth.openshift.io
    confidential: [OAuthClient, OAuthAccessToken, OAuthAuthorizeToken]
    built_in: true
    cluster:
      OAuthClient: [oauthclients]
  - group: project.openshift.io
    built_in: true
    cluster:
      Project: [projects]
  - group: quota.openshift.io
    built_in: true
    cluster:
      ClusterResourceQuota: [clusterresourcequotas, clusterquota]
  - group: route.openshift.io
    confidential: [Route]
    built_in: true
    namespaced:
      Route: [routes]
  - group: security.openshift.io
    built_in: true
    cluster:
      RangeAllocation: [rangeallocations]
      SecurityContextConstraints: [securitycontextconstraints, scc]
  - group: template.openshift.io
    built_in: true
    namespaced:
      Template: [templates]
      TemplateInstance: [templateinstances]
  - group: user.openshift.io
    built_in: true
    cluster:
      Group: [groups]
      Identity: [identities]
      User: [users]
  - group: packages.operators.coreos.com
    built_in: true
    namespaced:
      PackageManifest: [packagemanifests]
  - group: config.openshift.io
    confidential: [Proxy]
    cluster:
      APIServer: [apiservers]
      Authentication: [authentications]
      Build: [builds]
      ClusterOperator: [clusteroperators, co]
      ClusterVersion: [clusterversions]
      Console: [consoles]
      DNS: [dnses]
      FeatureGate: [featuregates]
      Image: [images]
      ImageContentPolicy: [imagecontentpolicies]
      ImageDigestMirrorSet: [imagedigestmirrorsets, idms]
      ImageTagMirrorSet: [imagetagmirrorsets, itms]
      Infrastructure: [infrastructures]
      Ingress: [ingresses]
      Network: [networks]
      Node: [nodes]
      OAuth: [oauths]
      OperatorHub: [operatorhubs]
      Project: [projects]
      Proxy: [proxies]
      Scheduler: [schedulers]
  - group: operator.openshift.io
    namespaced:
      IngressController: [ingresscontrollers]
    cluster:
      Authentication: [authentications]
      CSISnapshotController: [csisnapshotcontrollers]
      CloudCredential: [cloudcredentials]
      ClusterCSIDriver: [clustercsidrivers]
      Config: [configs]
      Console: [consoles]
      DNS: [dnses]
      Etcd: [etcds]
      ImageContentSourcePolicy: [imagecontentsourcepolicies]
      InsightsOperator: [insightsoperators]
      KubeAPIServer: [kubeapiservers]
      KubeControllerManager: [kubecontrollermanagers]
      KubeScheduler: [kubeschedulers]
      KubeStorageVersionMigrator: [kubestorageversionmigrators]
      MachineConfiguration: [machineconfigurations]
      Network: [networks]
      OpenShiftAPIServer: [openshiftapiservers]
      OpenShiftControllerManager: [openshiftcontrollermanagers]
      ServiceCA: [servicecas]
      Storage: [storages]
  - group: imageregistry.operator.openshift.io
    cluster:
      Config: [configs]
      ImagePruner: [imagepruners]
  - group: samples.operator.openshift.io
    cluster:
      Config: [configs]
  - group: ingress.operator.openshift.io
    namespaced:
      DNSRecord: [dnsrecords]
  - group: controlplane.operator.openshift.io
    namespaced:
      PodNetworkConnectivityCheck: [podnetworkconnectivitychecks]
  - group: apiserver.openshift.io
    cluster:
      APIRequestCount: [apirequestcounts]
  - group: cloudcredential.openshift.io
    namespaced:
      CredentialsRequest: [credentialsrequests]
  - group: machineconfiguration.openshift.io
    confidential: [MachineConfig, ControllerConfig]
    cluster:
      ContainerRuntimeConfig: [containerruntimeconfigs, ctrcfg]
      ControllerConfig: [controllerconfigs]
      KubeletConfig: [kubeletconfigs]
      MachineConfig: [machineconfigs, mc]
      MachineConfigPool: [machineconfigpools, mcp]
  - group: machine.openshift.io
    namespaced:
      ControlPlaneMachineSet: [controlplanemachinesets]
      Machine: [machines]
      MachineHealthCheck: [machinehealthchecks, mhc]
      MachineSet: [machinesets]
  - group: autoscaling.openshift.io
    namespaced:
      MachineAutoscaler: [machineautoscalers, ma]
    cluster:
      ClusterAutoscaler: [clusterautoscalers, ca]
  - group: metal3.io
    namespaced:
      BareMetalHost: [baremetalhosts, bmh]
    cluster:
      Provisioning: [provisionings]
  - group: network.openshift.io
    namespaced:
      EgressNetworkPolicy: [egressnetworkpolicies]
    cluster:
      ClusterNetwork: [clusternetworks]
      HostSubnet: [hostsubnets]
      NetNamespace: [netnamespaces]
  - group: k8s.ovn.org
    namespaced:
      EgressFirewall: [egressfirewalls]
      EgressQoS: [egressqoses]
      UserDefinedNetwork: [userdefinednetworks]
    cluster:
      EgressIP: [egressips, eip]
  - group: k8s.cni.cncf.io
    namespaced:
      NetworkAttachmentDefinition: [network-attachment-definitions, net-attach-def]
  - group: tuned.openshift.io
    namespaced:
      Profile: [profiles]
      Tuned: [tuneds]
  - group: migration.k8s.io
    cluster:
      StorageVersionMigration: [storageversionmigrations]
  - group: snapshot.storage.k8s.io
    namespaced:
      VolumeSnapshot: [volumesnapshots, vs]
    cluster:
      VolumeSnapshotClass: [volumesnapshotclasses, vsclass]
      VolumeSnapshotContent: [volumesnapshotcontents, vsc]
  - group: monitoring.coreos.com
    namespaced:
      Alertmanager: [alertmanagers]
      AlertmanagerConfig: [alertmanagerconfigs]
      PodMonitor: [podmonitors]
      Prometheus: [prometheuses]
      PrometheusRule: [prometheusrules]
      ServiceMonitor: [servicemonitors]
      ThanosRuler: [thanosrulers]
  - group: operators.coreos.com
    copied: [ClusterServiceVersion]
    namespaced:
      CatalogSource: [catalogsources, catsrc]
      ClusterServiceVersion: [clusterserviceversions, csv, csvs]
      InstallPlan: [installplans, ip]
      OperatorCondition: [operatorconditions]
      OperatorGroup: [operatorgroups, og]
      Subscription: [subscriptions, sub, subs]
    cluster:
      OLMConfig: [olmconfigs]
      Operator: [operators]
  # What pasted text shows beside objects: the units of a node, and manifests that the cluster lacks.
  - group: noted.pasted.invalid
    built_in: true
