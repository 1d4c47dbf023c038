"""Stands in for the machine config operator's pools and its notes on nodes. The texts are modelled on its own."""

from .api import Api, url
from .nodes import NAMES, role
from .objects import Condition, dated, digest, new
from .operators import NEXT_VERSION, VERSION


def rendered(pool: str, version: str) -> str:
    return f"rendered-{pool}-{digest(pool + version)[:32]}"


def install(api: Api) -> None:
    for node in NAMES:
        config = rendered(role(node), VERSION)
        drains = dict.fromkeys(("desiredDrain", "lastAppliedDrain"), f"uncordon-{config}")
        _annotate(api, node, state="Done", reason="", currentConfig=config, desiredConfig=config, **drains)
    for pool in ("master", "worker"):
        _publish(api, pool)


def begin_update(api: Api, node: str) -> None:
    config = rendered(role(node), NEXT_VERSION)
    _annotate(api, node, state="Working", desiredConfig=config, desiredDrain=f"drain-{config}")
    _publish(api, role(node), updating=True)


def finish_drain(api: Api, node: str) -> None:
    _annotate(api, node, lastAppliedDrain=f"drain-{rendered(role(node), NEXT_VERSION)}")


def degrade(api: Api, node: str, reason: str) -> None:
    _annotate(api, node, state="Degraded", reason=reason)
    _publish(api, role(node), updating=True, complaint=f'Node {node} is reporting: "{reason}"')


def _annotate(api: Api, node: str, **notes: str) -> None:
    annotations = {f"machineconfiguration.openshift.io/{key}": value for key, value in notes.items()}
    api.patch(f"/api/v1/nodes/{node}", {"metadata": {"annotations": annotations}})


def _publish(api: Api, pool: str, updating: bool = False, complaint: str = "") -> None:
    item = new("machineconfiguration.openshift.io/v1", "MachineConfigPool", pool)
    wanted = rendered(pool, NEXT_VERSION if updating else VERSION)
    is_degraded = bool(complaint)
    conditions = [
        Condition("Updated", not updating, ""),
        Condition("Updating", updating, "", f"All nodes are updating to {wanted}" if updating else ""),
        Condition(
            "NodeDegraded", is_degraded, complaint and "1 nodes are reporting degraded status on sync", complaint
        ),
        Condition("Degraded", is_degraded, ""),
    ]
    size = sum(role(node) == pool for node in NAMES)
    selector = {"matchLabels": {f"node-role.kubernetes.io/{pool}": ""}}
    item["spec"] = {"configuration": {"name": wanted}, "nodeSelector": selector, "paused": False}
    item["status"] = {
        "conditions": dated(conditions, api.get(url(item))["status"]["conditions"] if updating else []),
        "configuration": {"name": rendered(pool, VERSION)},
        "machineCount": size,
        "readyMachineCount": 0 if updating else size,
        "updatedMachineCount": 0 if updating else size,
        "unavailableMachineCount": int(updating),
        "degradedMachineCount": int(is_degraded),
    }
    api.apply(item)
