format: 1
families:
  - id: rbac-forbidden
    wordings:
      - User "<user>" cannot <verb> resource "<resource>" in API group
      - User "<user>" cannot <verb> path
    means: The account is authenticated, but it does not have permission for this action.
    causes:
      - No Role or binding gives this permission, or one was deleted.
      - The binding refers to another service account or namespace, or the pod uses the wrong service account.
      - The program watches the whole cluster, but has permissions in only one namespace.
    check: Check that a RoleBinding or ClusterRoleBinding gives the account this permission. If an operator or chart provides the binding, fix it there.
    commands:
      - oc get rolebindings,clusterrolebindings -A -o wide
      - oc auth can-i --list --as={{ user }} -n {{ ns }}
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go
    examples:
      - 'pods is forbidden: User "system:serviceaccount:shop:web" cannot list resource "pods" in API group "" in the namespace "shop"'

  - id: request-is-anonymous
    wordings:
      - User "system:anonymous" cannot <...>
    means: The request reached the API server without usable credentials.
    causes:
      - The client has no token or client certificate.
      - A proxy or load balancer terminates TLS, so the client certificate is lost.
      - A kubelet's client certificate has expired.
    check: Give the client a valid token or certificate, and do not give permissions to anonymous users. For a kubelet, look for Pending certificate signing requests.
    commands:
      - oc get csr
      - oc get pod {{ pod }} -n {{ ns }} -o jsonpath='{.spec.serviceAccountName} {.spec.automountServiceAccountToken}'
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/authentication/user/user.go
    examples:
      - 'nodes "worker-0" is forbidden: User "system:anonymous" cannot get resource "nodes" in API group "" at the cluster scope'

  - id: node-not-related
    wordings:
      - no relationship found between node
    means: A kubelet requested an object, but the API server knows of no pod on that node that uses it.
    causes:
      - The pod was just scheduled or deleted, and the error stops by itself.
      - The name in the kubelet's certificate is different from the name of its Node.
    check: Check whether the error has stopped. It usually stops by itself. If it continues, check that the kubelet's certificate has the name of its Node.
    commands:
      - oc get nodes
      - oc get pods -n {{ ns }} -o wide
    source: openshift/microshift:deps/github.com/openshift/kubernetes/plugin/pkg/auth/authorizer/node/node_authorizer.go
    examples:
      - 'secrets "web-tls" is forbidden: User "system:node:worker-0" cannot list resource "secrets" in API group "" in the namespace "shop": no relationship found between node ''worker-0'' and this object'

  - id: rbac-escalation
    wordings:
      - is attempting to grant RBAC permissions not currently held
    means: An account tried to grant permissions that it does not have itself.
    causes:
      - An operator or pipeline creates a Role with more permissions than it has itself.
    check: Compare the rules of the new Role with the permissions of the account that creates it. Remove permissions from the Role, or let an administrator create it.
    commands:
      - oc get rolebindings,clusterrolebindings -A -o wide
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/registry/rbac/validation/rule.go
    examples:
      - 'roles.rbac.authorization.k8s.io "web" is forbidden: user "system:serviceaccount:shop:deployer" (groups=["system:authenticated"]) is attempting to grant RBAC permissions not currently held:'

  - id: api-credentials-refused
    wordings:
      - the server has asked for the client to provide credentials
      - You must be logged in to the server
      - invalid bearer token
    means: The server did not accept the client's token or certificate.
    causes:
      - The token or certificate has expired.
      - The token belongs to a service account or pod that was deleted, or to another cluster.
      - The token's signing key or issuer changed, or a clock is wrong.
    check: >-
      Search the API server's log for "Unable to authenticate the request" to find out why the credentials were rejected. Then
      renew the client's token or certificate.
    commands:
      - oc logs -n openshift-kube-apiserver -l app=openshift-kube-apiserver -c kube-apiserver --tail=500 | grep 'Unable to authenticate'
      - oc debug node/{{ node }} -- chroot /host chronyc tracking
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/kubectl/pkg/cmd/util/helpers.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/authentication/request/bearertoken/bearertoken.go
    examples:
      - "couldn't get current server API group list: the server has asked for the client to provide credentials"

  - id: scc-refused
    wordings:
      - unable to validate against any security context constraint<...>
    means: The pod requests something that none of its security context constraints (SCCs) allows.
    causes:
      - The pod sets a fixed user or group outside the namespace's range.
      - The pod requests privileges, capabilities or host access.
      - The service account does not have permission to use the SCC that it needs.
    check: >-
      Remove the fixed user ID, privileges or host access from the pod if it does not need them. Otherwise let its service
      account use the most restrictive SCC that allows them.
    commands:
      - oc get namespace {{ ns }} -o yaml
      - oc get rolebindings -n {{ ns }} -o wide
      - oc get scc
    source: openshift/microshift:vendor/github.com/openshift/apiserver-library-go/pkg/securitycontextconstraints/sccadmission/admission.go
    examples:
      - 'pods "web-5d9c-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount, provider restricted-v2: .containers[0].runAsUser: Invalid value: 1000: must be in the ranges: [1000680000, 1000689999]]'

  - id: pod-security-refused
    wordings:
      - violates PodSecurity "<_>"
    means: The pod was rejected because it does not meet the pod security level that its namespace enforces.
    causes:
      - The pod's securityContext does not have settings that the level requires.
      - The pod needs privileges, and the namespace's enforce label is too strict for it.
    check: Change the pod's securityContext to meet the level in the namespace's pod-security.kubernetes.io/enforce label. Lower that level only if the pod really needs privileges.
    commands:
      - oc get namespace {{ ns }} --show-labels
      - oc get events -A --field-selector reason=FailedCreate
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/pod-security-admission/admission/admission.go
    examples:
      - 'pods "web-1" is forbidden: violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false'

  - id: run-as-non-root
    wordings:
      - container has runAsNonRoot and image will run as root
      - container has runAsNonRoot and image has non-numeric user
    means: The pod must not run as root, and the kubelet cannot confirm that the image's user is not root.
    causes:
      - The image has no numeric user other than 0, and the pod sets no runAsUser.
      - The pod was admitted with an SCC that assigns no user.
    check: Set a numeric user other than 0 in the image, or as runAsUser in the pod. Check in the pod's openshift.io/scc annotation that it got the SCC that you expect.
    commands:
      - oc get pod {{ pod }} -n {{ ns }} -o yaml
      - oc image info {{ image }}
      - oc get scc
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/kubelet/kuberuntime/security_context_others.go
    examples:
      - 'Error: container has runAsNonRoot and image will run as root (pod: "web-1_shop(0a1b)", container: web)'

  - id: quota-exceeded
    wordings:
      - 'exceeded quota: <quota>, requested:'
    means: With the new object, the namespace would exceed a ResourceQuota.
    causes:
      - The quota is too small for the workload, or for the extra pods of a rollout.
      - Old objects still count against the quota.
    check: Compare the used and hard amounts in the namespace's ResourceQuota. Lower the workload's requests, remove what is not needed, or raise the quota.
    commands:
      - oc describe resourcequota -n {{ ns }}
      - oc get resourcequota,clusterresourcequota -A
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go
    examples:
      - 'pods "web-1" is forbidden: exceeded quota: compute, requested: limits.cpu=2, used: limits.cpu=7, limited: limits.cpu=8'

  - id: quota-needs-resources
    wordings:
      - 'failed quota: <quota>: must specify'
    means: A ResourceQuota requires a request or limit that the pod does not set.
    causes:
      - A container, often an init container or sidecar, sets no resources, and no LimitRange gives defaults.
    check: Set the requests and limits that the ResourceQuota requires on every container, including init containers.
    commands:
      - oc describe resourcequota,limitrange -n {{ ns }}
      - oc get resourcequota -A
    source:
      - openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go
      - openshift/microshift:deps/github.com/openshift/kubernetes/pkg/quota/v1/evaluator/core/pods.go
    examples:
      - 'pods "web-1" is forbidden: failed quota: compute: must specify limits.cpu for: web'

  - id: limit-range-refused
    wordings:
      - regex:(?:maximum|minimum) \S+ usage per (?:Container|Pod|PersistentVolumeClaim) is
      - max limit to request ratio per
    means: The object's requests or limits are outside what a LimitRange allows.
    causes:
      - The workload requests more, or less, than the namespace allows.
    check: Change the workload's requests and limits to fit the namespace's LimitRange, or change the LimitRange.
    commands:
      - oc describe limitrange -n {{ ns }}
      - oc get limitrange -A
    source: openshift/microshift:deps/github.com/openshift/kubernetes/plugin/pkg/admission/limitranger/admission.go
    examples:
      - 'pods "web-1" is forbidden: maximum memory usage per Container is 1Gi, but limit is 2Gi'

  - id: service-account-missing
    wordings:
      - 'error looking up service account <_>: serviceaccount "<_>" not found'
    means: The pod refers to a service account that does not exist in its namespace.
    causes:
      - The name is misspelled, or the account is missing from the manifests.
      - The operator or controller has not created the account.
    check: Compare the workload's serviceAccountName with the service accounts in its namespace. If an operator should create the account, read that operator's log.
    commands:
      - oc get serviceaccounts -n {{ ns }}
      - oc get events -A --field-selector reason=FailedCreate
    source: openshift/microshift:deps/github.com/openshift/kubernetes/plugin/pkg/admission/serviceaccount/admission.go
    examples:
      - 'pods "web-1" is forbidden: error looking up service account shop/web: serviceaccount "web" not found'

  - id: namespace-terminating
    wordings:
      - unable to create new content in namespace <ns> because it is being terminated
    means: The namespace is being deleted, so nothing new can be created in it.
    causes:
      - The namespace was deleted while a controller is still working in it.
      - The deletion is stuck on a finalizer or on an API that is down.
    check: Read the namespace's status conditions to see what its deletion waits for.
    commands:
      - oc get namespace {{ ns }} -o yaml
      - oc get namespaces --field-selector status.phase=Terminating
    source: openshift/microshift:deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/admission/plugin/namespace/lifecycle/admission.go
    examples:
      - 'configmaps "web" is forbidden: unable to create new content in namespace shop because it is being terminated'

  - id: eviction-blocked
    wordings:
      - Cannot evict pod as it would violate the pod's disruption budget
      - This pod has more than one PodDisruptionBudget
    means: A PodDisruptionBudget prevents this pod from being evicted.
    causes:
      - Other pods of the workload are not ready.
      - The PodDisruptionBudget never allows a disruption, for example with one replica and minAvailable 1.
      - More than one PodDisruptionBudget selects the pod.
    check: Find the PodDisruptionBudget that allows 0 disruptions, and check that all its pods are ready. A short wait during a drain is normal.
    commands:
      - oc get poddisruptionbudgets -A
      - oc get pods -n {{ ns }} -o wide
    source: openshift/microshift:deps/github.com/openshift/kubernetes/pkg/registry/core/pod/storage/eviction.go
    examples:
      - 'error when evicting pods/"db-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod''s disruption budget.'

  - id: owner-finalizers-forbidden
    wordings:
      - cannot set blockOwnerDeletion if an ownerReference refers to a resource you can't set finalizers on
    means: OpenShift lets an account set blockOwnerDeletion only if it may update the finalizers subresource of the owner.
    causes:
      - The operator's role was written for a cluster that does not enforce this rule.
    check: Give the controller's service account the update verb on the finalizers subresource of the owner's kind.
    commands:
      - oc get rolebindings,clusterrolebindings -A -o wide
    source: openshift/microshift:deps/github.com/openshift/kubernetes/plugin/pkg/admission/gc/gc_admission.go
    examples:
      - 'configmaps "web" is forbidden: cannot set blockOwnerDeletion if an ownerReference refers to a resource you can''t set finalizers on: , <nil>'

  - id: owner-reference-forbidden
    wordings:
      - cannot set an ownerRef on a resource you can't delete
    means: OpenShift lets an account change an object's ownerReferences only if it may delete that object.
    causes:
      - The controller's role does not have the delete verb for this kind.
    check: Give the controller's service account the delete verb on the kind of the owned object.
    commands:
      - oc get rolebindings,clusterrolebindings -A -o wide
    source: openshift/microshift:deps/github.com/openshift/kubernetes/plugin/pkg/admission/gc/gc_admission.go
    examples:
      - 'secrets "web" is forbidden: cannot set an ownerRef on a resource you can''t delete: , <nil>'

  - id: namespace-without-uid-range
    wordings:
      - unable to find annotation openshift.io/sa.scc.uid-range
    means: The namespace has no range of user IDs, which cluster-policy-controller should assign, so its pods cannot be admitted.
    causes:
      - The namespace was created a moment ago.
      - cluster-policy-controller is failing, or a tool removes the annotation.
    check: Check the namespace's annotations, and read the log of cluster-policy-controller in the kube-controller-manager pods.
    commands:
      - oc get namespace {{ ns }} -o yaml
      - oc get pods -n openshift-kube-controller-manager
    source: openshift/apiserver-library-go:pkg/securitycontextconstraints/sccmatching/matcher.go
    examples:
      - unable to find annotation openshift.io/sa.scc.uid-range

  - id: route-host-forbidden
    wordings:
      - you do not have permission to set the host field of the route
    means: The account does not have permission for routes/custom-host, which it needs to set a Route's host name.
    causes:
      - The role allows routes, but not that subresource.
    check: Give the account the create verb on routes/custom-host, or leave the Route's host empty.
    commands:
      - oc get rolebindings,clusterrolebindings -A -o wide
    source: openshift/library-go:pkg/route/hostassignment/assignment.go
    examples:
      - you do not have permission to set the host field of the route

  - id: project-node-selector-conflict
    wordings:
      - pod node label selector conflicts with its project node label selector
    means: The pod's nodeSelector conflicts with the node selector of its namespace, or with the cluster's default node selector.
    causes:
      - The namespace's openshift.io/node-selector annotation or the scheduler's defaultNodeSelector gives the same label another value.
    check: Compare the pod's nodeSelector with the namespace's openshift.io/node-selector annotation and the cluster's defaultNodeSelector.
    commands:
      - oc get namespace {{ ns }} -o yaml
      - oc get scheduler cluster -o jsonpath='{.spec.defaultNodeSelector}'
    source: openshift/microshift:deps/github.com/openshift/kubernetes/openshift-kube-apiserver/admission/scheduler/nodeenv/admission.go
    examples:
      - pod node label selector conflicts with its project node label selector

  - id: priority-class-missing
    wordings:
      - no PriorityClass with name <_> was found
    means: The pod's priorityClassName refers to a PriorityClass that does not exist.
    causes:
      - The class was deleted, or is missing from the manifests.
    check: Create the PriorityClass, or correct the workload's priorityClassName.
    commands:
      - oc get priorityclasses
    source: openshift/microshift:deps/github.com/openshift/kubernetes/plugin/pkg/admission/priority/admission.go
    examples:
      - 'pods "web-1" is forbidden: no PriorityClass with name high was found'
