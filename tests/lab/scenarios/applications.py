"""Containers that crash, or whose images cannot be pulled."""

from ..api import url
from ..clock import pass_minutes
from ..cluster import Cluster
from ..kubelet import Crash
from ..objects import Condition, manifest, new, service, workload

MIRROR = "mirror.corp.example.com:8443"


def database_down(cluster: Cluster) -> list[str]:
    """A database restarts without its ConfigMap. Three clients crash, and so does a client of one of them."""
    settings = new("v1", "ConfigMap", "data/postgres-env", data={"POSTGRES_DB": "shop"})
    environment = {"envFrom": [{"configMapRef": {"name": "postgres-env"}}]}
    cluster.add(settings, service("data/postgres", 5432), service("shop/orders", 8080))
    cluster.add(workload("data/postgres", kind="StatefulSet", container=environment), workload("data/reporter"))
    cluster.add(workload("billing/invoices"), workload("shop/orders", 2), workload("shop/storefront", 2))
    cluster.settle()
    pass_minutes(10)
    cluster.api.call("DELETE", url(settings))
    cluster.api.call("DELETE", "/api/v1/namespaces/data/pods/postgres-0")
    pass_minutes(3)
    [output] = manifest("crash-output", database=cluster.address("data", "postgres"))
    for name in ("invoices", "reporter", "orders", "storefront"):
        cluster.kubelet.crashes[name] = Crash(output[name])
        pass_minutes(1)
    pass_minutes(35)
    return ["ns/data ns/billing ns/shop"]


def metrics_oom(cluster: Cluster) -> list[str]:
    """The metrics server runs out of memory. Its API goes, which stops an autoscaler and a namespace's deletion."""
    server = "openshift-monitoring/metrics-server"
    resources = {"requests": {"memory": "40Mi"}, "limits": {"memory": "64Mi"}}
    cluster.add(service(server), workload(server, 2, container={"resources": resources}), workload("shop/web", 2))
    cluster.add_namespace("old-project")
    cluster.settle()
    pass_minutes(5)
    cluster.kubelet.crashes["metrics-server"] = Crash(code=137, reason="OOMKilled")
    pass_minutes(3)
    # Only now, since nothing here could have served the API while the pods were ready.
    cluster.add(*manifest("metrics-oom"))
    pass_minutes(5)
    cluster.delete_namespace("old-project")
    pass_minutes(5)
    text = (
        "UpdatingMetricsServer: reconciling MetricsServer Deployment failed: updating Deployment object failed:"
        f" waiting for DeploymentRollout of {server}: context deadline exceeded"
    )
    cluster.operators.says["monitoring"] = [
        Condition("Available", False, "UpdatingMetricsServerFailed", text),
        Condition("Degraded", True, "UpdatingMetricsServerFailed", text),
    ]
    pass_minutes(35)
    return ["ns/shop ns/old-project"]


def registry_untrusted(cluster: Cluster) -> list[str]:
    """No node trusts a mirror's certificate. Apart from that, one image's tag is misspelt."""
    misspelt = "quay.example.org/tools/notebook:lastest"
    cluster.kubelet.pull_errors[misspelt] = (
        "reading manifest lastest in quay.example.org/tools/notebook: manifest unknown"
    )
    cluster.add(workload("sandbox/notebook", container={"image": misspelt}))
    pass_minutes(12)

    def mirrored(path: str) -> str:
        image = f"{MIRROR}/{path}:4.2"
        cluster.kubelet.pull_errors[image] = (
            f'pinging container registry {MIRROR}: Get "https://{MIRROR}/v2/":'
            " tls: failed to verify certificate: x509: certificate signed by unknown authority"
        )
        return image

    for path in ("shop/web", "shop/cart", "billing/invoices", "ci/runner"):
        cluster.add(workload(path, 2, container={"image": mirrored(path)}))
        pass_minutes(2)
    registry = {"name": "image-registry", "image": mirrored("openshift-image-registry/image-registry")}
    cluster.recreate("image-registry", containers=[registry])
    pass_minutes(30)
    return ["ns/sandbox ns/shop ns/billing ns/ci"]
