"""Namespaces that stay Terminating."""

from ..clock import pass_minutes
from ..cluster import Cluster
from ..objects import definition, manifest


def finalizer_holds_namespace(cluster: Cluster) -> list[str]:
    """An object has a finalizer that no controller removes. Its twin in another namespace is not being deleted."""
    cluster.define(definition("cache.example.com", "CacheCluster", "v1"))
    for namespace, name in (("team-red", "sessions"), ("team-green", "pages")):
        cluster.add(*manifest("finalizer-holds-namespace", namespace=namespace, name=name))
    pass_minutes(8)
    cluster.delete_namespace("team-red")
    pass_minutes(60)
    return ["ns/team-red ns/team-green", "-A cacheclusters"]


def leftover_webhook(cluster: Cluster) -> list[str]:
    """A policy engine is gone, but its webhook is still asked before any ConfigMap is deleted."""
    cluster.add(*manifest("leftover-webhook"))
    pass_minutes(3)
    cluster.delete_namespace("team-a")
    cluster.delete_namespace("team-b")
    pass_minutes(40)
    return ["ns/team-a ns/team-b"]
