"""Pods that name something which does not exist."""

from ..api import Json
from ..clock import pass_minutes
from ..cluster import Cluster
from ..objects import definition, image, manifest, new, secret_volume, workload


def issuer_not_ready(cluster: Cluster) -> list[str]:
    """An issuer lacks its key pair, so no certificate is issued, so two pods have no Secret to mount."""
    kinds = ("Issuer", "Certificate", "CertificateRequest")
    cluster.define(*(definition("cert-manager.io", kind, "v1") for kind in kinds))
    cluster.add(workload("cert-manager/cert-manager"), *manifest("issuer-not-ready"))
    for name in ("gateway", "payments"):
        pass_minutes(6)
        cluster.add(*manifest("pending-certificate", name=name))
        cluster.add(workload(f"shop/{name}", volumes=[secret_volume("tls", f"{name}-tls")]))
    pass_minutes(35)
    return ["ns/cert-manager ns/shop", "-A issuers,certificates,certificaterequests"]


def priority_class_to_claim(cluster: Cluster) -> list[str]:
    """A storage driver names a missing PriorityClass, so it has no pod, so claims stay unbound."""
    driver = ["--drivername=block.csi.acme.example.com", "--endpoint=unix:///csi/csi.sock"]
    containers = [
        {"name": "driver", "image": image("acme-csi"), "args": driver},
        {
            "name": "csi-provisioner",
            "image": image("csi-external-provisioner"),
            "args": ["--csi-address=/csi/csi.sock"],
        },
    ]
    cluster.add(*manifest("priority-class-to-claim"))
    cluster.add(workload("acme-csi/acme-csi-controller", containers=containers, priorityClassName="storage-critical"))
    pass_minutes(6)

    def claimed(path: str) -> list[Json]:
        size = {"requests": {"storage": "10Gi"}}
        spec = {"storageClassName": "acme-block", "accessModes": ["ReadWriteOnce"], "resources": size}
        cluster.add(new("v1", "PersistentVolumeClaim", path, spec=spec))
        return [{"name": "data", "persistentVolumeClaim": {"claimName": path.partition("/")[2]}}]

    cluster.add(workload("data/postgres", kind="StatefulSet", volumes=claimed("data/pgdata")))
    cluster.recreate("image-registry", volumes=claimed("openshift-image-registry/image-registry-storage"))
    pass_minutes(30)
    return ["ns/acme-csi ns/data", "csidrivers,priorityclasses"]


def router_secret_missing(cluster: Cluster) -> list[str]:
    """The routers' new certificate was put in the wrong namespace."""
    cluster.add(new("v1", "Secret", "openshift-config/wildcard-2026", stringData={"tls.crt": "x", "tls.key": "x"}))
    pass_minutes(8)
    cluster.recreate("ingress", volumes=[secret_volume("default-certificate", "wildcard-2026")])
    pass_minutes(35)
    return ["ns/openshift-config"]


def two_at_once(cluster: Cluster) -> list[str]:
    """One operand names a missing ServiceAccount, and another a label that no node has."""
    cluster.recreate("authentication", serviceAccountName="oauth-openshift")
    pass_minutes(1)
    selector = {"node-role.kubernetes.io/worker": None, "node-role.kubernetes.io/infra": ""}
    cluster.recreate("monitoring", nodeSelector=selector)
    pass_minutes(30)
    return []
