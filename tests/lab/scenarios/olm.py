"""Operators that are installed through OLM. What OLM says about them is modelled."""

from ..api import url
from ..clock import pass_minutes
from ..cluster import Cluster
from ..kubelet import Crash
from ..objects import Condition, dated, definition, image, manifest, new, service, workload

OLM = "operators.coreos.com/v1alpha1"


def catalog_unreachable(cluster: Cluster) -> list[str]:
    """One catalog's image cannot be pulled, which stops subscriptions to the other catalog too."""
    cluster.define(definition("operators.coreos.com", "CatalogSource", "v1alpha1"))
    cluster.add(*manifest("catalog", name="redhat-operators", image=image("index"), state="READY"))
    cluster.add(*manifest("installed-operator", namespace="openshift-logging", name="cluster-logging", version="6.4.1"))
    pass_minutes(8)
    index = "registry.partner.example.net/catalog/index:v4.21"
    cluster.kubelet.pull_errors[index] = "unable to retrieve auth token: invalid username/password: unauthorized"
    cluster.add(*manifest("catalog", name="partner-catalog", image=index, state="TRANSIENT_FAILURE"))
    pass_minutes(5)

    address = cluster.address("openshift-marketplace", "partner-catalog")
    error = (
        "error using catalogsource openshift-marketplace/partner-catalog: failed to list bundles: rpc error:"
        ' code = Unavailable desc = connection error: desc = "transport: Error while dialing:'
        f' dial tcp {address}:50051: connect: connection refused"'
    )
    gitops = "openshift-gitops-operator"
    source = {"name": gitops, "source": "redhat-operators", "sourceNamespace": "openshift-marketplace"}
    cluster.add(new(OLM, "Subscription", f"{gitops}/{gitops}", spec=source))
    conditions = dated([Condition("ResolutionFailed", True, "ErrorPreventedResolution", error)], [])
    for namespace, name in (("openshift-logging", "cluster-logging"), (gitops, gitops)):
        cluster.api.patch(url(new(OLM, "Subscription", f"{namespace}/{name}")), {"status": {"conditions": conditions}})
        cluster.logs.write(
            "catalog-operator", "E", f'queueinformer_operator.go:282] sync "{namespace}" failed: {error}'
        )
    pass_minutes(35)
    return ["ns/openshift-marketplace", "-A catalogsources"]


def conversion_webhook_panic(cluster: Cluster) -> list[str]:
    """An operator panics. It also converts its own kind, so a namespace that holds one cannot be deleted."""
    brokers = definition("queue.example.com", "Broker", "v1alpha1", "v1")
    cluster.define(brokers)
    subscription, version = manifest(
        "installed-operator", namespace="queue-system", name="queue-operator", version="2.3.0"
    )
    version["spec"]["install"] = {"strategy": "deployment", "spec": {"deployments": [{"name": "queue-operator"}]}}
    operator = workload("queue-system/queue-operator")
    owner = {"apiVersion": OLM, "kind": version["kind"], "name": version["metadata"]["name"]}
    operator["metadata"]["ownerReferences"] = [owner]
    cluster.add(subscription, version, service("queue-system/queue-operator-service", app="queue-operator"), operator)
    cluster.add(new("queue.example.com/v1alpha1", "Broker", "team-blue/orders", spec={}))
    cluster.settle()
    pass_minutes(8)

    [output] = manifest("crash-output", database="")
    cluster.kubelet.crashes["queue-operator"] = Crash(output["queue-operator"], code=2)
    pass_minutes(3)
    # The webhook is set only now, since nothing here could have converted while the pod was ready.
    conversion, waiting = manifest("conversion-webhook-panic")
    cluster.api.patch(url(brokers), conversion)
    cluster.api.patch(url(version), waiting)
    pass_minutes(3)
    cluster.delete_namespace("team-blue")
    pass_minutes(35)
    return ["ns/queue-system ns/team-blue"]
