"""Stands in for OpenShift's cluster operators and its version operator. The texts are modelled on theirs."""

from collections import defaultdict
from typing import NamedTuple
from uuid import uuid4

from .api import Api, Json, url
from .clock import minutes_since, now
from .nodes import NAMES, Nodes, role
from .objects import Condition, dated, image, new, workload

CONFIG = "config.openshift.io/v1"
VERSION, NEXT_VERSION = "4.21.3", "4.21.5"
PATIENCE_MINUTES = 10


class Operand(NamedTuple):
    path: str
    role: str | None = None  # Without one, it runs on every node.
    replicas: int = 2

    def workload(self) -> Json:
        if not self.role:
            return workload(self.path, kind="DaemonSet", tolerations=[{"operator": "Exists"}])
        on_masters = {"key": "node-role.kubernetes.io/master", "operator": "Exists"}
        selector = {f"node-role.kubernetes.io/{self.role}": ""}
        return workload(self.path, self.replicas, nodeSelector=selector, tolerations=[on_masters])


OPERANDS = {
    "authentication": Operand("openshift-authentication/oauth-openshift", "master"),
    "console": Operand("openshift-console/console", "master"),
    "dns": Operand("openshift-dns/dns-default"),
    "image-registry": Operand("openshift-image-registry/image-registry", "worker"),
    "ingress": Operand("openshift-ingress/router-default", "worker"),
    "kube-apiserver": Operand("openshift-kube-apiserver/kube-apiserver", "master", 1),
    "kube-controller-manager": Operand("openshift-kube-controller-manager/kube-controller-manager", "master", 1),
    "machine-config": Operand("openshift-machine-config-operator/machine-config-daemon"),
    "monitoring": Operand("openshift-monitoring/thanos-querier", "worker"),
    "network": Operand("openshift-multus/multus"),
    "operator-lifecycle-manager": Operand("openshift-operator-lifecycle-manager/catalog-operator", "master", 1),
}
# `oc adm inspect` gathers these because an operator names them.
RELATED = {
    "kube-apiserver": [
        "customresourcedefinitions.apiextensions.k8s.io",
        "mutatingwebhookconfigurations.admissionregistration.k8s.io",
        "validatingwebhookconfigurations.admissionregistration.k8s.io",
        "securitycontextconstraints.security.openshift.io",
    ],
    "machine-config": ["machineconfigpools.machineconfiguration.openshift.io"],
}
ROUTE_CHECKS = {
    "authentication": ("OAuthServerRouteEndpointAccessibleController", "oauth-openshift.apps.lab.example.com/healthz"),
    "console": ("RouteHealth", "console-openshift-console.apps.lab.example.com"),
}
SOUND = [
    Condition("Available", True),
    Condition("Progressing", False),
    Condition("Degraded", False),
    Condition("Upgradeable", True),
]


def readiness(item: Json) -> tuple[int, int]:
    """A workload's ready pods and wanted pods."""
    if "replicas" in item["spec"]:
        return item["status"].get("readyReplicas", 0), item["spec"]["replicas"]
    return item["status"]["numberReady"], len(NAMES)


class Operators:
    def __init__(self, api: Api, nodes: Nodes) -> None:
        self._api, self._nodes = api, nodes
        self._id, self._installed = str(uuid4()), now()
        self._short_since: dict[str, str] = {}
        self._published: dict[str, Json] = {}
        self.update_began: str | None = None
        self.says: defaultdict[str, list[Condition]] = defaultdict(list)  # What a scenario adds, by operator.

    def tick(self) -> None:
        counts = {name: readiness(self._api.get(url(operand.workload()))) for name, operand in OPERANDS.items()}
        lost_masters = {node: since for node, since in self._nodes.lost().items() if role(node) == "master"}
        degraded = []
        for name, operand in OPERANDS.items():
            said = SOUND + self._about_pods(name, *counts[name])
            if name in ROUTE_CHECKS and counts["ingress"][0] == 0:
                said += self._about_route(*ROUTE_CHECKS[name])
            if name.startswith("kube-") and lost_masters:
                said.append(self._about_masters(lost_masters))
            latest = {condition.type: condition for condition in said + self.says[name]}
            if latest["Degraded"].holds:
                degraded.append(name)
            related = [{"group": "", "resource": "namespaces", "name": operand.path.partition("/")[0]}]
            for resource, _, group in (kind.partition(".") for kind in RELATED.get(name, [])):
                related.append({"group": group, "resource": resource, "name": ""})
            # The machine config operator is the last to update.
            version = NEXT_VERSION if self.update_began and name != "machine-config" else VERSION
            status = {"relatedObjects": related, "versions": [{"name": "operator", "version": version}]}
            self._publish(new(CONFIG, "ClusterOperator", name, spec={}, status=status), list(latest.values()))
        self._publish_version(degraded)

    def _about_pods(self, name: str, ready: int, wanted: int) -> list[Condition]:
        if ready >= wanted:
            self._short_since.pop(name, None)
            return []
        if minutes_since(self._short_since.setdefault(name, now())) < PATIENCE_MINUTES:
            return []
        operand = OPERANDS[name]
        kind = operand.workload()["kind"]
        text = f'{kind} "{operand.path}" is not available ({wanted - ready} of {wanted} pods unavailable)'
        degraded = Condition("Degraded", True, "UnavailablePod", text)
        return [degraded] if ready else [degraded, Condition("Available", False, "NoReplicasAvailable", text)]

    def _about_route(self, check: str, address: str) -> list[Condition]:
        return [
            Condition(kind, holds, f"{check}_FailedGet", f'{check}{kind}: Get "https://{address}": EOF')
            for kind, holds in (("Available", False), ("Degraded", True))
        ]

    def _about_masters(self, lost: dict[str, str]) -> Condition:
        nodes = ", ".join(
            f'node "{node}" not ready since {since.replace("T", " ").rstrip("Z")} +0000 UTC'
            " because NodeStatusUnknown (Kubelet stopped posting node status.)"
            for node, since in lost.items()
        )
        text = f"NodeControllerDegraded: The master nodes not ready: {nodes}"
        return Condition("Degraded", True, "NodeController_MasterNodesReady", text)

    def _publish_version(self, degraded: list[str]) -> None:
        def release(version: str, state: str, began: str, ended: str | None) -> Json:
            times = {"startedTime": began, "completionTime": ended}
            return {"version": version, "image": image(f"release-{version}"), "state": state, "verified": True, **times}

        spec: Json = {"channel": "stable-4.21", "clusterID": self._id}
        history = [release(VERSION, "Completed", self._installed, self._installed)]
        failing = Condition("Failing", False)
        progressing = Condition("Progressing", False, "", f"Cluster version is {VERSION}")
        if degraded:
            ending, verb = ("s", "are") if degraded[1:] else ("", "is")
            text = f"Cluster operator{ending} {', '.join(degraded)} {verb} degraded"
            failing = Condition("Failing", True, f"ClusterOperator{ending}Degraded", text)
        if self.update_began:
            spec["desiredUpdate"] = {"version": NEXT_VERSION}
            history.insert(0, release(NEXT_VERSION, "Partial", self.update_began, None))
            text = f"Working towards {NEXT_VERSION}: 812 of 954 done (85% complete), waiting on machine-config"
            progressing = Condition("Progressing", True, "ClusterOperatorUpdating", text)
            if degraded:
                text = f"Unable to apply {NEXT_VERSION}: wait has exceeded 40 minutes for these operators: "
                progressing = Condition("Progressing", True, failing.reason, text + ", ".join(degraded))
        status = {"desired": {key: history[0][key] for key in ("version", "image")}, "history": history}
        conditions = [Condition("Available", True, "", f"Done applying {VERSION}"), failing, progressing]
        self._publish(new(CONFIG, "ClusterVersion", "version", spec=spec, status=status), conditions)

    def _publish(self, item: Json, conditions: list[Condition]) -> None:
        before = self._published.get(url(item))
        item["status"]["conditions"] = dated(conditions, before["status"]["conditions"] if before else [])
        if item != before:
            self._api.apply(item)
            self._published[url(item)] = item
