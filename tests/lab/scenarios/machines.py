"""Nodes that are lost, cordoned or being updated."""

from .. import machine_config
from ..clock import now, pass_minutes
from ..cluster import Cluster
from ..kubelet import Crash
from ..objects import Condition, manifest, new, prefers, workload
from ..operators import NEXT_VERSION, Operand

DRAIN = "oc adm drain --ignore-daemonsets"


def rack_lost_and_crash(cluster: Cluster) -> list[str]:
    """A master and a worker are lost together. An application elsewhere was crashing before that."""
    cluster.add(workload("shop/web", affinity=prefers("worker-1")))
    cluster.settle()
    [output] = manifest("crash-output", database="")
    cluster.kubelet.crashes["pricing"] = Crash(output["pricing"])
    cluster.add(workload("shop/pricing", affinity=prefers("worker-0")))
    pass_minutes(15)
    cluster.lose("master-2", "worker-1")
    pass_minutes(33)
    return ["ns/shop"]


def workers_cordoned(cluster: Cluster) -> list[str]:
    """Both workers were drained and never uncordoned, so the routers have nowhere to run."""
    cluster.plane.run(f"{DRAIN} worker-0 worker-1")
    pass_minutes(50)
    return []


def update_in_progress(cluster: Cluster) -> list[str]:
    """Nothing is wrong: an update has just drained its first worker."""
    _begin_update(cluster)
    pass_minutes(25)
    machine_config.begin_update(cluster.api, "worker-1")
    cluster.plane.run(f"{DRAIN} worker-1")
    machine_config.finish_drain(cluster.api, "worker-1")
    cluster.settle()
    return []


def budget_blocks_update(cluster: Cluster) -> list[str]:
    """A disruption budget lets no pod go, so an update cannot drain a worker. Its twin elsewhere blocks nothing."""
    controller = "machine-config-controller"
    cluster.add(Operand(f"openshift-machine-config-operator/{controller}", "master", 1).workload())
    for path, node in (("billing/ledger", "worker-1"), ("shop/cache", "worker-0")):
        budget = {"minAvailable": 1, "selector": {"matchLabels": {"app": path.partition("/")[2]}}}
        cluster.add(workload(path, affinity=prefers(node)), new("policy/v1", "PodDisruptionBudget", path, spec=budget))
    cluster.settle()
    _begin_update(cluster)
    pass_minutes(5)

    machine_config.begin_update(cluster.api, "worker-1")
    refused = "would violate the pod's disruption budget"
    errors = cluster.plane.run(f"{DRAIN} --timeout=4s worker-1", may_say=refused)
    refusal = next(line for line in errors.splitlines() if refused in line)

    def retry_for(minutes: int) -> None:
        for _ in range(minutes // 5):
            cluster.logs.write(controller, "E", f"drain_controller.go:152] {refusal}")
            pass_minutes(5)

    retry_for(55)
    timeout = "drain_controller.go:352] node worker-1: drain exceeded timeout: 1h0m0s. Will continue to retry."
    reason = (
        "failed to drain node: worker-1 after 1 hour. Please see machine-config-controller logs for more information"
    )
    cluster.logs.write(controller, "E", timeout)
    cluster.logs.write("machine-config-daemon", "E", f"writer.go:226] Marking Degraded due to: {reason}", "worker-1")
    machine_config.degrade(cluster.api, "worker-1", reason)
    text = (
        f"Unable to apply {NEXT_VERSION}: error during syncRequiredMachineConfigPools: [context deadline exceeded,"
        " error MachineConfigPool worker is not ready, retrying."
        " Status: (pool degraded: true total: 2, ready 0, updated: 0, unavailable: 1)]"
    )
    cluster.operators.says["machine-config"].append(Condition("Degraded", True, "RequiredPoolsFailed", text))
    retry_for(30)
    return ["ns/billing ns/shop"]


def _begin_update(cluster: Cluster) -> None:
    cluster.operators.update_began = now()
    cluster.operators.says["machine-config"] = [Condition("Progressing", True, "", f"Working towards {NEXT_VERSION}")]
