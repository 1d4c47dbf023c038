format: 1
families:
  - id: kind-not-served
    wordings:
      - no matches for kind "<kind>" in version "<_>"
      - no matches for kind "<kind>" in group
      - no matches for kind "<kind>" in versions
      - the server doesn't have a resource type
    means: The API server does not serve this kind in the group and version that the client requested.
    causes:
      - The CRD, or the operator that provides it, is not installed.
      - This API version was removed, and the client or manifest still uses it.
      - The cluster capability or feature that provides the API is disabled.
    check: >-
      Check with oc api-resources whether the cluster has this kind. Install its CRD or operator if it is missing, or change the
      client to the version that is listed.
    commands:
      - oc api-resources | grep -iw {{ kind }}
      - oc api-versions
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/meta/errors.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/cli-runtime/pkg/resource/builder.go
    examples:
      - 'unable to recognize "job.yaml": no matches for kind "CronJob" in version "batch/v1beta1"'

  - id: resource-path-not-found
    wordings:
      - the server could not find the requested resource
    means: The server returned 404 for the path that the client requested.
    causes:
      - The client uses an API version that was removed, or whose CRD is not installed.
      - The CRD does not have the subresource, such as status or scale.
      - The object, or the path behind a proxied request, does not exist.
    check: Check with oc api-resources that the cluster serves the resource in the API version that the client uses.
    commands:
      - oc api-resources
      - oc api-versions
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go
    examples:
      - 'failed to list *v1beta1.PodDisruptionBudget: the server could not find the requested resource'

  - id: kind-not-in-scheme
    wordings:
      - no kind "<_>" is registered for version
      - no kind is registered for the type
    means: The program itself does not know this kind or version.
    causes:
      - The object or file is for a newer or older version of the program.
      - The apiVersion or kind is misspelled.
      - The program was built without this type.
    check: Use an apiVersion and kind that this version of the program knows, or update the program. Installing a CRD does not fix this.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.containers[*].image}'
      - oc get clusterserviceversions -A
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/runtime/error.go
    examples:
      - no kind "Widget" is registered for version "example.com/v2" in scheme "pkg/runtime/scheme.go:100"

  - id: aggregated-api-down
    wordings:
      - the server is currently unable to handle the request
      - stale GroupVersion discovery
      - failing or missing response from
    means: The API server, or an extension API server behind it, cannot serve this API now.
    causes:
      - The pods behind an APIService are down or cannot be reached from the control plane.
      - An APIService was left behind by something that was uninstalled.
    check: Find the APIService that is not available, and check the pods of its Service.
    commands:
      - oc get apiservices | grep -v True
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/discovery/aggregated_discovery.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/kube-aggregator/pkg/controllers/status/remote/remote_available_controller.go
    examples:
      - 'unable to retrieve the complete list of server APIs: metrics.k8s.io/v1beta1: the server is currently unable to handle the request'

  - id: unknown-field
    wordings:
      - 'strict decoding error:'
      - unknown field "<field>"
      - field not declared in schema
      - field <field> not found in type
    means: The data has a field that is unknown, or is not allowed in that place.
    causes:
      - The field is misspelled or wrongly indented.
      - The field belongs to a newer or older version than the CRD or program that reads it.
    check: Check the field's spelling and indentation against the installed version of the CRD or program. When this is only a warning, the field is ignored.
    commands:
      - oc get clusterserviceversions -A
      - oc get configmaps -n {{ ns }}
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/runtime/error.go
      - golang/go:src/encoding/json/decode.go
      - openshift/microshift:vendor/sigs.k8s.io/structured-merge-diff/v6/typed/validate.go
      - openshift/microshift:vendor/go.yaml.in/yaml/v3/decode.go
    examples:
      - 'Deployment in version "v1" cannot be handled as a Deployment: strict decoding error: unknown field "spec.replica"'

  - id: wrong-value-type
    wordings:
      - cannot unmarshal <_> into Go
      - cannot unmarshal !!<_>
      - in body must be of type
    means: A value has the wrong type, such as a number instead of a string.
    causes:
      - A number or true/false is not quoted, or a list is used instead of a map.
      - The field's type differs between the versions of the writer and the reader.
    check: >-
      Find the object or configuration that contains the value, and correct its type, for example by putting quotes around a
      number. One bad object can stop a whole list from being read.
    commands:
      - oc logs {{ pod }} -n {{ ns }} --all-containers --tail=50
      - oc get events -A --field-selector type=Warning
    source:
      - golang/go:src/encoding/json/v2_decode.go
      - openshift/microshift:vendor/go.yaml.in/yaml/v3/decode.go
      - cri-o/cri-o:vendor/github.com/go-openapi/errors/schema.go
    examples:
      - 'json: cannot unmarshal number into Go struct field EnvVar.spec.containers.env.value of type string'

  - id: yaml-syntax
    wordings:
      - 'yaml: line <_>:'
      - error converting YAML to JSON
    means: The YAML cannot be parsed.
    causes:
      - The indentation is wrong, or has a tab.
      - A value with a colon or another special character does not have quotes.
    check: Open the file or ConfigMap, and check the indentation and quotes on the reported line and the line before it.
    commands:
      - oc get configmaps -n {{ ns }}
      - oc get events -A --field-selector type=Warning
    source:
      - openshift/microshift:vendor/go.yaml.in/yaml/v2/decode.go
      - openshift/microshift:vendor/sigs.k8s.io/yaml/yaml.go
    examples:
      - 'error converting YAML to JSON: yaml: line 7: did not find expected key'

  - id: unsupported-value
    wordings:
      - 'Unsupported value: <...>supported values:'
    means: A field has a value that the API does not allow.
    causes:
      - The value is misspelled, or has the wrong case.
      - The value belongs to another version, or to a feature that is disabled.
    check: Set the field to one of the supported values, in the same letter case. If a controller wrote the value, check that its version matches the CRD.
    commands:
      - oc get clusterserviceversions -A
      - oc get featuregate cluster -o jsonpath='{.spec}'
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/util/validation/field/errors.go
    examples:
      - 'Service "web" is invalid: spec.type: Unsupported value: "Nodeport": supported values: "ClusterIP", "ExternalName", "LoadBalancer", "NodePort"'

  - id: unsupported-value-in-status
    wordings:
      - 'status.<_>: Unsupported value: <...>supported values:'
    means: A controller tried to write a status with a value that the API does not allow.
    causes:
      - The controller and the CRD are from different versions, for example after a rollback or an unfinished update.
    check: Compare the controller's version with the version that installed the CRD. Do not edit the status by hand, because the controller writes it.
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/util/validation/field/errors.go
    examples:
      - 'Widget.example.com "a" is invalid: status.conditions[0].status: Unsupported value: "Maybe": supported values: "True", "False", "Unknown"'

  - id: required-value
    wordings:
      - ': Required value'
    means: The object is missing a required field.
    causes:
      - The field was left out, wrongly indented, or left empty by a template.
      - A newer schema requires a field that the writer does not set.
    check: Add the missing field to the manifest, chart values or custom resource that the object is created from.
    commands:
      - oc get events -A --field-selector type=Warning
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/util/validation/field/errors.go
    examples:
      - 'Deployment.apps "web" is invalid: spec.template.spec.containers[0].image: Required value'

  - id: invalid-value
    wordings:
      - 'is invalid: <...>Invalid value:'
      - 'is invalid: <...>Duplicate value:'
    means: The API server rejected the object because a field fails a validation rule.
    causes:
      - The manifest, or the setting that a controller copied from, has a wrong value.
      - The rule is newer than the object.
    check: Correct the rejected field in the manifest, chart values or custom resource that the object is created from.
    commands:
      - oc get events -A --field-selector type=Warning
    vague: true
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/util/validation/field/errors.go
    examples:
      - 'Service "web" is invalid: spec.ports[0].port: Invalid value: 70000: must be between 1 and 65535, inclusive'

  - id: invalid-name
    wordings:
      - must be no more than 63 <_>
      - a lowercase RFC 1123 <_> must consist of
      - a valid label must be an empty string or consist of
    means: A name or label is too long, or has characters that Kubernetes does not allow.
    causes:
      - A controller builds it from another name, which is too long or has such characters.
      - A template left it empty.
    check: Shorten or change the name that the rejected value is built from. Use only lower-case letters, digits and dashes.
    commands:
      - oc get events -A --field-selector type=Warning
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/validate/content/errors.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/validate/content/dns.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/validate/content/kube.go
    examples:
      - 'Job.batch "backup" is invalid: spec.template.labels: Invalid value: "nightly-backup-of-the-shop-database-in-the-second-region-28912345": must be no more than 63 characters'

  - id: immutable-field
    wordings:
      - field is immutable
      - updates to statefulset spec for fields other than
      - pod updates may not change fields other than
      - spec is immutable after creation
      - cannot change roleRef
      - may not change once set
    means: An update tried to change a field that is immutable.
    causes:
      - A new version of a chart, manifest or operator changes a selector, template or similar field.
      - A setting such as a storage class was changed after the object was created.
    check: Restore the field's old value in the manifest. Recreate the object only if you know that no data will be lost.
    commands:
      - oc get events -A --field-selector type=Warning
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/validation/objectmeta.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/apis/apps/validation/validation.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/apis/core/validation/validation.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/apis/rbac/validation/validation.go
    examples:
      - 'Deployment.apps "web" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"web"}}: field is immutable'

  - id: field-owned-by-other
    wordings:
      - Apply failed with <_> conflict
      - is already owned by another <_> controller
    means: Two tools or controllers try to manage the same object or field.
    causes:
      - A person or a GitOps tool sets what an operator also manages.
      - Two resources create an object with the same name.
    check: Decide which one tool or controller should own the object or field, and remove it from the other's configuration.
    commands:
      - oc get events -A --field-selector type=Warning
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/util/managedfields/internal/conflict.go
      - openshift/cluster-ingress-operator:vendor/sigs.k8s.io/controller-runtime/pkg/controller/controllerutil/controllerutil.go
    examples:
      - 'Apply failed with 1 conflict: conflict with "web-operator" using apps/v1: .spec.replicas'

  - id: object-too-large
    wordings:
      - 'metadata.annotations: Too long'
      - Request entity too large
      - 'etcdserver: request is too large'
    means: The object, or a part of it, is larger than the server accepts.
    causes:
      - Client-side apply copies a large object into an annotation, where the limit is 256 KiB.
      - A ConfigMap, Secret or status contains too much data.
    check: Make the object smaller. If only its annotations are too long, apply it with server-side apply.
    commands:
      - oc get events -A --field-selector type=Warning
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/util/validation/field/errors.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go
      - openshift/microshift:etcd/vendor/go.etcd.io/etcd/server/v3/etcdserver/errors/errors.go
    examples:
      - 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: metadata.annotations: Too long: must have at most 262144 bytes'

  - id: webhook-call-failed
    wordings:
      - failed calling webhook "<webhook>"
    means: The API server got no response from an admission webhook.
    causes:
      - The webhook's pods are down or slow.
      - A NetworkPolicy or firewall blocks traffic from the control plane.
      - The webhook's configuration was left behind when its operator was removed.
    check: Find the webhook's Service, and check that it has ready pods that the control plane can reach.
    commands:
      - oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns='name:.metadata.name,webhooks:.webhooks[*].name,namespace:.webhooks[*].clientConfig.service.namespace,service:.webhooks[*].clientConfig.service.name'
      - oc get endpoints -A
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/util/webhook/error.go
    examples:
      - 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://hook.shop.svc:443/validate?timeout=10s": context deadline exceeded'

  - id: service-without-endpoints
    wordings:
      - no endpoints available for service "<service>"
    means: The API server had to call a Service that has no ready pod.
    causes:
      - The Service's pods are crashing, not scheduled or scaled to zero.
      - The Service's selector matches no pod.
    check: Find the Service's namespace, and find out why its pods are not ready.
    commands:
      - oc get endpoints -A --field-selector metadata.name={{ service }}
      - oc get endpoints -A
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/util/proxy/proxy.go
    examples:
      - 'failed calling webhook "check.example.com": failed to call webhook: Post "https://hook.shop.svc:443/validate": no endpoints available for service "hook"'

  - id: webhook-service-missing
    wordings:
      - 'webhook <...>: service "<service>" not found'
    means: A webhook refers to a Service that does not exist.
    causes:
      - Its operator was removed, and the webhook's configuration or CRD was left behind.
      - Its operator is still being installed.
    check: Check whether the operator that owns the webhook should still be installed. If it should, repair the installation. If not, finish removing it.
    commands:
      - oc get services -A --field-selector metadata.name={{ service }}
      - oc get validatingwebhookconfigurations,mutatingwebhookconfigurations
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/util/webhook/error.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go
    examples:
      - 'failed calling webhook "check.example.com": failed to call webhook: Post "https://hook.shop.svc:443/validate": service "hook" not found'

  - id: admission-denied
    wordings:
      - admission webhook "<webhook>" denied the request
      - ValidatingAdmissionPolicy '<_>' with binding '<_>' denied request
    means: An admission webhook or policy denied the request.
    causes:
      - The object breaks a rule of an operator or of a policy engine.
      - The rule is new, or covers more namespaces than was intended.
    check: Find the operator or policy that owns the rule. Change the object to meet the rule, or ask the rule's owner for an exception.
    commands:
      - oc get validatingwebhookconfigurations,mutatingwebhookconfigurations
      - oc get validatingadmissionpolicies
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/admission/plugin/webhook/errors/statuserror.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/admission/plugin/policy/validating/dispatcher.go
    examples:
      - 'admission webhook "check.example.com" denied the request: label team is missing'

  - id: conversion-failed
    wordings:
      - conversion webhook for <...> failed
      - request to convert CR from an invalid group/version
    means: The API server could not convert a custom resource from one version of its CRD to another.
    causes:
      - The operator that serves the conversion webhook is down or was removed.
      - Objects are stored in a version that the CRD no longer has.
    check: Check that the CRD's conversion webhook has ready pods, and that the CRD still lists every stored version. Do not delete the CRD, because that deletes all its objects.
    commands:
      - oc get crd -o custom-columns='name:.metadata.name,stored:.status.storedVersions,namespace:.spec.conversion.webhook.clientConfig.service.namespace,service:.spec.conversion.webhook.clientConfig.service.name'
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiextensions-apiserver/pkg/apiserver/conversion/webhook_converter.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiextensions-apiserver/pkg/apiserver/conversion/converter.go
    examples:
      - 'conversion webhook for example.com/v1alpha1, Kind=Widget failed: Post "https://hook.shop.svc:443/convert?timeout=30s": EOF'

  - id: stored-version-dropped
    wordings:
      - missing from spec.versions
      - risk of data loss updating
    means: A new CRD removes a version in which objects may still be stored.
    causes:
      - An update skipped the release that moves the stored objects to the new version.
      - An older CRD is applied over a newer one.
    check: >-
      Compare the CRD's status.storedVersions with the versions in the new CRD. Migrate the stored objects as the operator's
      documentation says before a version is removed.
    commands:
      - oc get crd -o custom-columns='name:.metadata.name,stored:.status.storedVersions,versions:.spec.versions[*].name'
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/validation/validation.go
      - operator-framework/operator-lifecycle-manager:pkg/controller/operators/catalog/step.go
    examples:
      - 'CustomResourceDefinition.apiextensions.k8s.io "widgets.example.com" is invalid: status.storedVersions[0]: Invalid value: "v1alpha1": missing from spec.versions'

  - id: cache-not-synced
    wordings:
      - failed to wait for <...>caches to sync
      - timed out waiting for cache to be synced
      - unable to sync caches for
    means: A controller timed out before it could list the objects that it watches.
    causes:
      - Its service account is not allowed to list or watch one of the kinds.
      - A CRD that it watches is missing, or its conversion webhook is down.
      - The API server is slow or cannot be reached.
    check: Search the controller's log for "failed to list" to find the kind that it cannot read. Then check that kind's CRD and the service account's permissions.
    commands:
      - oc logs {{ pod }} -n {{ ns }} -c {{ container }} --previous | grep -iE 'failed to (list|watch)|no matches for'
      - oc get apiservices | grep -v True
    source:
      - openshift/cluster-ingress-operator:vendor/sigs.k8s.io/controller-runtime/pkg/internal/controller/controller.go
      - openshift/cluster-ingress-operator:vendor/sigs.k8s.io/controller-runtime/pkg/internal/source/kind.go
      - openshift/microshift:vendor/github.com/openshift/library-go/pkg/controller/factory/base_controller.go
    examples:
      - 'problem running manager: failed to wait for widget caches to sync: timed out waiting for cache to be synced for Kind *v1.Widget'

  - id: leader-election-lost
    wordings:
      - leader election lost
      - leaderelection lost
      - regex:[Ff]ailed to renew lease
    means: A controller could not renew its leader lease, and usually exits for that reason.
    causes:
      - The API server or etcd was slow or unavailable for a while.
      - The pod did not have enough CPU, or lost the network.
      - The pod was being stopped anyway.
    check: Check whether other controllers restarted at the same time. If they did, check etcd and the API server. If not, check this pod's node.
    commands:
      - oc get clusteroperators etcd kube-apiserver
      - oc get events -A --field-selector reason=LeaderElection
      - oc logs {{ pod }} -n {{ ns }} -c {{ container }} --previous --tail=50
    source:
      - openshift/microshift:vendor/github.com/openshift/library-go/pkg/config/leaderelection/leaderelection.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/cloud-provider/app/controllermanager.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/tools/leaderelection/leaderelection.go
    examples:
      - 'failed to renew lease shop/web-operator-lock: timed out waiting for the condition'

  - id: api-overloaded
    widespread: true
    wordings:
      - the server was unable to return a response in the time allotted
      - the server has received too many requests and has asked us to try again later
      - request did not complete within
    means: The API server did not handle the request in time, or rejected it because of load.
    causes:
      - etcd is slow.
      - A client floods the API server, or the control plane does not have enough CPU or memory.
      - A webhook or an extension API server is slow.
    check: Check the CPU and memory use of the control plane nodes, and the health of etcd. Then look for a client that sends a very large number of requests.
    commands:
      - oc adm top nodes -l node-role.kubernetes.io/master
      - oc get clusteroperators etcd kube-apiserver
      - oc get apirequestcounts
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/admission/plugin/webhook/validating/dispatcher.go
    examples:
      - the server was unable to return a response in the time allotted, but may still be processing the request (get pods)

  - id: secret-or-configmap-missing
    wordings:
      - regex:\b(?:[Ss]ecrets?|[Cc]onfig[Mm]aps?) \\*"[a-z0-9.-]+\\*" not found
    means: A required Secret or ConfigMap does not exist in the expected namespace.
    causes:
      - The operator or controller has not created it. For example, a serving certificate is not created while service-ca is down.
      - The name is misspelled, or the object is in another namespace.
      - It was deleted, or is missing from the manifests.
    check: Find out who should create the Secret or ConfigMap. If it is yours, create it. If a controller should create it, fix that controller instead.
    commands:
      - oc get secrets,configmaps -n {{ ns }}
      - oc get clusteroperators
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go
    examples:
      - 'MountVolume.SetUp failed for volume "tls" : secret "web-tls" not found'

  - id: key-missing
    wordings:
      - couldn't find key <_> in Secret
      - couldn't find key <_> in ConfigMap
      - references non-existent secret key
      - references non-existent config key
    means: The Secret or ConfigMap exists, but does not have the key that the pod requests.
    causes:
      - The key is spelled differently, or was renamed.
      - The controller that fills in the key has not done so.
    check: Compare the keys that the pod requests with the keys in the Secret or ConfigMap, and correct the one that is wrong.
    commands:
      - oc describe pod {{ pod }} -n {{ ns }}
      - oc get events -A --field-selector type=Warning
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet_pods.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/volume/secret/secret.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/volume/configmap/configmap.go
    examples:
      - "Error: couldn't find key password in Secret shop/db"

  - id: object-not-registered
    wordings:
      - object "<_>"/"<_>" not registered
    means: The kubelet was asked for a Secret or ConfigMap that it is not watching for any pod. The object may still exist.
    causes:
      - The pod has just ended, or the kubelet has just started.
      - The node's network is not ready, so the kubelet has not started to set up the pod.
    check: Check that the pod's node and its network pods are ready. No action is needed if the error has stopped.
    commands:
      - oc get nodes
      - oc describe pod {{ pod }} -n {{ ns }}
    vague: true
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/util/manager/cache_based_manager.go
    examples:
      - 'MountVolume.SetUp failed for volume "config" : object "shop"/"web" not registered'

  - id: owner-kind-unknown
    wordings:
      - cannot set blockOwnerDeletion in this case because cannot find RESTMapping<...>
    means: The object's ownerReference refers to a kind that the API server does not know.
    causes:
      - The owner's CRD was installed a moment ago, or was removed.
      - The reference has a wrong apiVersion or kind.
    check: Check that the owner's CRD is installed, and that the ownerReference has its exact apiVersion and kind.
    commands:
      - oc api-resources
    source: openshift/microshift:deps/github.com/openshift/kubernetes/plugin/pkg/admission/gc/gc_admission.go
    examples:
      - 'cannot set blockOwnerDeletion in this case because cannot find RESTMapping for APIVersion example.com/v1 Kind Widget: no matches for kind "Widget" in version "example.com/v1"'

  - id: finalizer-on-deleted-object
    wordings:
      - no new finalizers can be added if the object is being deleted
    means: A controller tries to add its finalizer to an object that is already being deleted.
    causes:
      - Another finalizer blocks the deletion, and the controller does not notice the deletion.
    check: Read the object's finalizers, and find out why their controller does not finish the deletion.
    commands:
      - oc get events -A --field-selector type=Warning
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/validation/objectmeta.go
    examples:
      - no new finalizers can be added if the object is being deleted

  - id: finalizers-remaining
    wordings:
      - Some content in the namespace has finalizers remaining
    means: The namespace's deletion waits for objects whose finalizers no controller has removed.
    causes:
      - The operator that owns the finalizer was removed first, or is failing.
      - A pod still uses a PersistentVolumeClaim.
    check: >-
      Find the controller that owns each finalizer, and get it running. Removing a finalizer manually skips its cleanup, and can
      leave disks or cloud resources behind.
    commands:
      - oc get namespaces --field-selector status.phase=Terminating -o yaml
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/controller/namespace/deletion/status_condition_utils.go
    examples:
      - 'Some content in the namespace has finalizers remaining: example.com/cleanup in 2 resource instances'

  - id: crd-terminating
    wordings:
      - create not allowed while custom resource definition is terminating
    means: The CRD of this kind is being deleted, so no new object of the kind can be created.
    causes:
      - An uninstall deleted the CRD, and objects with finalizers block the deletion.
    check: List the remaining objects of this kind, and save any that you need, because they are being deleted with the CRD.
    commands:
      - oc get crd -o custom-columns='name:.metadata.name,deleted:.metadata.deletionTimestamp'
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiextensions-apiserver/pkg/apiserver/customresource_handler.go
    examples:
      - create not allowed while custom resource definition is terminating

  - id: node-port-taken
    wordings:
      - provided port is already allocated
    means: Another Service already has the nodePort that this Service requests.
    causes:
      - The manifest sets a fixed nodePort, and is installed twice.
    check: Find the Service that has this nodePort. Choose another port, or leave nodePort out.
    commands:
      - oc get services -A
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/registry/core/service/portallocator/allocator.go
    examples:
      - 'Service "web" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated'

  - id: resource-version-on-create
    wordings:
      - resourceVersion should not be set on objects to be created
    means: The client tries to create an object that still has the resourceVersion of an earlier copy.
    causes:
      - The manifest was exported from a cluster.
      - A controller reuses an object that it read before.
    check: Remove metadata.resourceVersion from the manifest or template.
    commands:
      - oc get events -A --field-selector type=Warning
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/storage/errors.go
    examples:
      - resourceVersion should not be set on objects to be created

  - id: autoscaler-needs-requests
    wordings:
      - regex:missing request for (?:cpu|memory)\b
    means: The HorizontalPodAutoscaler measures usage as a percentage of the request, and a container has no such request.
    causes:
      - A container, often a sidecar, sets no requests.
    check: Set a request for the measured resource on every container of the scaled workload.
    commands:
      - oc describe horizontalpodautoscalers -n {{ ns }}
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/controller/podautoscaler/replica_calculator.go
    examples:
      - 'failed to get cpu utilization: missing request for cpu in container proxy of Pod web-1'
