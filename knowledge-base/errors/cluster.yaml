format: 1
families:
  - id: release-not-verified
    wordings:
      - The update cannot be verified<...>
    means: The cluster version operator found no trusted signature for the release image.
    causes:
      - The cluster is disconnected, and the release's signature ConfigMap was not applied.
      - The signature store cannot be reached, or the release is not signed.
    check: Apply the signature ConfigMap that was mirrored with the release, or let the cluster reach the signature store. Do not force the update to skip this check.
    commands:
      - oc get configmaps -n openshift-config-managed -l release.openshift.io/verification-signatures
      - oc adm upgrade
    source: openshift/cluster-version-operator:pkg/cvo/updatepayload.go
    examples:
      - 'The update cannot be verified: unable to verify sha256:0a1b against keyrings: verifier-public-key-redhat'

  - id: version-not-in-channel
    wordings:
      - regex:cluster version \S+ not found in the \S+ channel
    means: The update service does not list the cluster's version in the chosen channel, so it offers no updates.
    causes:
      - The channel is for another minor version, or the release has not reached it yet.
      - The cluster runs a nightly build, or uses the wrong update service.
    check: Set the cluster's channel to one that contains its current version.
    commands:
      - oc get clusterversion version -o jsonpath='{.spec.channel} {.spec.upstream} {.status.desired.channels}'
    source: openshift/cluster-version-operator:pkg/cincinnati/cincinnati.go
    examples:
      - currently reconciling cluster version 4.16.3 not found in the "stable-4.14" channel

  - id: version-overrides-set
    wordings:
      - Disabling ownership via cluster version overrides
    means: spec.overrides in the ClusterVersion marks a component as unmanaged, which blocks updates.
    causes:
      - An override was left behind after a test or workaround.
    check: Find out why each entry in the ClusterVersion's spec.overrides was added, and remove it before you update.
    commands:
      - oc get clusterversion version -o jsonpath='{.spec.overrides}'
    source: openshift/cluster-version-operator:pkg/payload/precondition/clusterversion/upgradeable.go
    examples:
      - Disabling ownership via cluster version overrides prevents upgrades

  - id: oauth-metadata-not-served
    wordings:
      - kube-apiserver oauth endpoint <_> is not yet served
    means: A kube-apiserver instance is not yet running the revision that publishes the OAuth metadata.
    causes:
      - The kube-apiserver rollout is still in progress, or is stuck on one node.
    check: Check that the kube-apiserver operator has rolled out its latest revision to every control plane node.
    commands:
      - oc get kubeapiserver cluster -o jsonpath='{.status.nodeStatuses}'
    source: openshift/cluster-authentication-operator:pkg/controllers/readiness/wellknown_ready_controller.go
    examples:
      - kube-apiserver oauth endpoint https://10.0.0.5:6443/.well-known/oauth-authorization-server is not yet served

  - id: registry-storage-unset
    wordings:
      - storage backend not configured
    means: The internal image registry is set to Managed, but has no storage in its configuration.
    causes:
      - The platform has no default object storage, for example on bare metal and vSphere.
    check: Set spec.storage in the image registry's configuration to a PersistentVolumeClaim or an object store.
    commands:
      - oc get configs.imageregistry.operator.openshift.io cluster -o yaml
    source: openshift/cluster-image-registry-operator:pkg/storage/storage.go
    examples:
      - storage backend not configured

  - id: registry-volume-not-shared
    wordings:
      - cannot use ReadWriteOnce access mode with
    means: The image registry's volume is ReadWriteOnce, which allows only one replica and the Recreate rollout strategy.
    causes:
      - Block storage is used with the default replicas or rollout strategy.
    check: Give the registry a ReadWriteMany volume, or set replicas to 1 and rolloutStrategy to Recreate.
    commands:
      - oc get configs.imageregistry.operator.openshift.io cluster -o yaml
      - oc get pvc -n openshift-image-registry
    source: openshift/cluster-image-registry-operator:pkg/storage/pvc/pvc.go
    examples:
      - cannot use ReadWriteOnce access mode with more than one replica of the image registry

  - id: build-output-unresolved
    wordings:
      - Output image could not be resolved
      - integrated container image registry is not configured
    means: The build cannot determine where to push its image.
    causes:
      - The output ImageStream does not exist.
      - The internal image registry is Removed or has no storage.
    check: Check that the build's output ImageStream exists, and that the internal image registry is running.
    commands:
      - oc get imagestreams -n {{ ns }}
      - oc get configs.imageregistry.operator.openshift.io cluster -o yaml
    source: openshift/openshift-controller-manager:pkg/build/controller/build/build_controller.go
    examples:
      - Output image could not be resolved.

  - id: build-context-missing
    wordings:
      - provided context directory does not exist
    means: The build's contextDir is not a directory in the source that was fetched.
    causes:
      - The directory was moved, or exists only on another branch.
    check: Compare contextDir and the Git ref in the BuildConfig with the repository.
    commands:
      - oc get buildconfigs -n {{ ns }} -o custom-columns='name:.metadata.name,ref:.spec.source.git.ref,context:.spec.source.contextDir'
    source: openshift/builder:pkg/build/builder/cmd/builder.go
    examples:
      - 'provided context directory does not exist: web'

  - id: builder-image-user
    wordings:
      - must specify a user that is numeric and within the range of allowed users
    means: A source-to-image build rejects a builder image that runs as root or as a named user.
    causes:
      - The builder image has no USER line, or its USER is a name.
    check: Use a builder image whose USER is a number other than 0.
    commands:
      - oc get buildconfigs -n {{ ns }}
    source: openshift/builder:vendor/github.com/openshift/source-to-image/pkg/errors/errors.go
    examples:
      - image "builder" must specify a user that is numeric and within the range of allowed users

  - id: hosted-version-unsupported
    wordings:
      - 'the latest version supported is:'
      - the minimum version supported for platform
    means: The hosted cluster's release is outside the range that this HyperShift operator supports.
    causes:
      - The management cluster's HyperShift operator or multicluster engine is too old or too new for the release.
    check: Choose a release from the supported-versions ConfigMap, or update the HyperShift operator first.
    commands:
      - oc get configmap supported-versions -n hypershift -o yaml
    source: openshift/hypershift:support/supportedversion/version.go
    examples:
      - 'the latest version supported is: "4.16.0". Attempting to use: "4.17.2"'

  - id: node-pool-too-new
    wordings:
      - cannot be higher than the HostedCluster version
    means: The NodePool requests a newer release than its hosted control plane runs.
    causes:
      - The NodePool was updated before the HostedCluster had finished.
    check: Update the HostedCluster first. Update the NodePool after that has finished.
    commands:
      - oc get hostedclusters,nodepools -A
    source: openshift/hypershift:support/supportedversion/version.go
    examples:
      - NodePool version 4.17.2 cannot be higher than the HostedCluster version 4.16.3

  - id: managed-cluster-silent
    vague: true
    wordings:
      - Registration agent stopped updating its lease
    means: The hub no longer receives updates from the klusterlet agent of the managed cluster.
    causes:
      - The managed cluster is off, or cannot reach the hub's API server.
      - The hub's API certificate changed, or the agent's certificate expired.
    check: On the managed cluster, read the logs of the klusterlet pods in open-cluster-management-agent.
    commands:
      - oc get managedclusters
    source: stolostron/ocm:pkg/registration/hub/lease/controller.go
    examples:
      - Registration agent stopped updating its lease

  - id: hive-install-gave-up
    wordings:
      - Install attempts limit reached
    means: Hive has stopped trying to install the cluster, because every allowed attempt failed.
    causes:
      - Each attempt failed for the same reason, such as wrong credentials, DNS or quota.
    check: Read the ClusterDeployment's ProvisionFailed condition and the log of its last install pod.
    commands:
      - oc get clusterdeployments,clusterprovisions -A
    vague: true
    source: openshift/hive:pkg/controller/clusterdeployment/clusterinstalls.go
    examples:
      - Install attempts limit reached
