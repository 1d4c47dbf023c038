"""The API server refuses new pods."""

from base64 import b64encode
from datetime import timedelta

from ..clock import pass_minutes
from ..cluster import Cluster
from ..logs import serve
from ..objects import WEBHOOK_PORT, manifest, prefers, service, workload


def admission_refusals(cluster: Cluster) -> list[str]:
    """Pod security refuses a log collector and, apart from that, a LimitRange refuses monitoring's pods."""
    cluster.add(*manifest("admission-refusals"))
    volumes = [{"name": "logs", "hostPath": {"path": "/var/log"}}]
    privileged = {"securityContext": {"privileged": True}}
    cluster.add(workload("log-agents/collector", kind="DaemonSet", container=privileged, volumes=volumes))
    pass_minutes(10)
    resources = {"requests": {"memory": "1Gi"}, "limits": {"memory": "2Gi"}}
    cluster.recreate("monitoring", containers=[{"name": "thanos-querier", "resources": resources}])
    pass_minutes(30)
    return ["ns/log-agents"]


def lost_node_hosts_webhook(cluster: Cluster) -> list[str]:
    """A webhook's only pod is on a node that is lost."""
    backend = "vault/agent-injector"
    cluster.add(service(backend), workload(backend, kind="StatefulSet", affinity=prefers("worker-1")))
    cluster.settle()
    cluster.add(*manifest("lost-node-hosts-webhook"))
    cluster.lose("worker-1")
    pass_minutes(5)
    cluster.recreate("console")
    cluster.add(workload("shop/web"))
    pass_minutes(30)
    return ["ns/vault ns/shop"]


def webhook_certificate_expired(cluster: Cluster) -> list[str]:
    """A webhook's pods are ready, but its certificate runs out."""
    cluster.add(service("mesh-system/injector"), workload("mesh-system/injector", 2))
    cluster.settle()
    certificate = cluster.plane.certify("injector", "DNS:injector.mesh-system.svc", timedelta(seconds=10))
    serve(WEBHOOK_PORT, certificate, lambda _: None)  # No call gets past the handshake.
    cluster.add(*manifest("webhook-certificate-expired", authority=b64encode(certificate.read_bytes()).decode()))
    pass_minutes(13)
    cluster.recreate("console")
    cluster.recreate("image-registry")
    cluster.add(workload("shop/web", 2))
    pass_minutes(35)
    return ["ns/mesh-system ns/shop"]
