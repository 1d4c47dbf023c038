"""Stands in for what the kubelets say about their nodes."""

from .api import Api, url
from .clock import now
from .objects import Condition, dated, manifest, new

NAMES = ["master-0", "master-1", "master-2", "worker-0", "worker-1"]
ADDRESSES = {name: f"10.0.0.{number}" for number, name in enumerate(NAMES, 10)}
SOUND = [
    Condition("MemoryPressure", False, "KubeletHasSufficientMemory", "kubelet has sufficient memory available"),
    Condition("DiskPressure", False, "KubeletHasNoDiskPressure", "kubelet has no disk pressure"),
    Condition("PIDPressure", False, "KubeletHasSufficientPID", "kubelet has sufficient PID available"),
    Condition("Ready", True, "KubeletReady", "kubelet is posting ready status"),
]


def role(node: str) -> str:
    return node.partition("-")[0]


class Nodes:
    def __init__(self, api: Api) -> None:
        self._api = api
        self.silent: set[str] = set()
        for name, address in ADDRESSES.items():
            [node] = manifest("node", name=name, role=role(name), address=address)
            if role(name) == "master":
                node["spec"] = {"taints": [{"key": "node-role.kubernetes.io/master", "effect": "NoSchedule"}]}
            node["status"]["conditions"] = dated(SOUND, [])
            api.call("POST", url(node).rpartition("/")[0], node)

    def tick(self) -> None:
        for node in self._api.items("/api/v1/nodes"):
            name = node["metadata"]["name"]
            if name in self.silent:
                continue
            lease = {"holderIdentity": name, "leaseDurationSeconds": 40, "renewTime": now("microseconds")}
            self._api.apply(new("coordination.k8s.io/v1", "Lease", f"kube-node-lease/{name}", spec=lease))
            conditions = [each | {"lastHeartbeatTime": now()} for each in dated(SOUND, node["status"]["conditions"])]
            self._api.patch(f"/api/v1/nodes/{name}/status", {"status": {"conditions": conditions}})

    def lost(self) -> dict[str, str]:
        """The nodes that the real node controller has given up on, and since when."""
        return {
            node["metadata"]["name"]: condition["lastTransitionTime"]
            for node in self._api.items("/api/v1/nodes")
            for condition in node["status"]["conditions"]
            if (condition["type"], condition["status"]) == ("Ready", "Unknown")
        }
