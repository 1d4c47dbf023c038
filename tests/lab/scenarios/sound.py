"""Clusters that look troubled, and are not."""

from ..api import url
from ..clock import pass_minutes, wait_for
from ..cluster import Cluster
from ..kubelet import Crash
from ..objects import Condition, new, prefers, service, workload
from ..operators import OPERANDS, VERSION


def healed(cluster: Cluster) -> list[str]:
    """A crash loop, a quota and a lost node were all put right about an hour ago. Their events remain."""
    cluster.kubelet.crashes["cart"] = Crash()
    quota = new("v1", "ResourceQuota", "openshift-console/team-default", spec={"hard": {"pods": "0"}})
    cluster.add(workload("shop/cart", affinity=prefers("worker-0")), quota)
    pass_minutes(2)
    cluster.recreate("console")
    cluster.lose("worker-1")
    # Enough to count as restarting often, had it not stopped.
    wait_for("ten restarts", lambda: any(life.restarts >= 10 for life in list(cluster.kubelet.lives.values())))

    cluster.kubelet.crashes.clear()
    cluster.nodes.silent.clear()
    cluster.api.call("DELETE", url(quota))
    cluster.recreate("console")
    cluster.settle()
    pass_minutes(55)
    return ["ns/shop"]


def rollout_under_way(cluster: Cluster) -> list[str]:
    """Two rollouts began a few minutes ago, and their new pods are still being created."""
    web = workload("shop/web", 4)
    cluster.add(service("shop/web"), web)
    cluster.settle()
    pass_minutes(30)
    cluster.kubelet.starts_pods = False
    for item in (web, OPERANDS["console"].workload()):
        cluster.roll(item, {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 1}})
    text = f"SyncLoopRefreshProgressing: Working toward version {VERSION}, 1 replicas available"
    cluster.operators.says["console"] = [Condition("Progressing", True, "SyncLoopRefresh_InProgress", text)]
    pass_minutes(2)
    return ["ns/shop"]
