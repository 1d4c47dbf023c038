"""A sound cluster, put together from the real programs and the stand-ins, and the means to change it."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from . import machine_config
from .api import Json, url
from .clock import Clock, now, pass_minutes, wait_for
from .control_plane import ControlPlane
from .kubelet import Kubelet
from .logs import Logs, serve
from .nodes import Nodes
from .objects import definition, manifest, new, service
from .operators import OPERANDS, Operators, readiness

KUBELET_PORT = 10250
DEFINITIONS = [
    definition("config.openshift.io", "ClusterOperator", "v1", scope="Cluster"),
    definition("config.openshift.io", "ClusterVersion", "v1", scope="Cluster"),
    definition("config.openshift.io", "Infrastructure", "v1", scope="Cluster"),
    definition("machineconfiguration.openshift.io", "MachineConfigPool", "v1", scope="Cluster"),
    definition("security.openshift.io", "SecurityContextConstraints", "v1", scope="Cluster"),
    definition("operators.coreos.com", "ClusterServiceVersion", "v1alpha1"),
    definition("operators.coreos.com", "InstallPlan", "v1alpha1"),
    definition("operators.coreos.com", "Subscription", "v1alpha1"),
]
# Sound clusters log such lines too, so they must lead to no finding.
NOISE = [
    ("oauth-openshift", "I", "log.go:184] http: TLS handshake error from 10.128.0.1:41822: EOF"),
    (
        "catalog-operator",
        "E",
        'queueinformer_operator.go:282] sync "openshift-operators" failed: Operation cannot be fulfilled on'
        ' subscriptions.operators.coreos.com "example": the object has been modified;'
        " please apply your changes to the latest version and try again",
    ),
]


class Cluster:
    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        self.clock = Clock()
        self.plane = ControlPlane(folder, cleanup)
        self.api = self.plane.api
        self._frozen = threading.Event()
        self._threads = cleanup.enter_context(ThreadPoolExecutor(max_workers=4))
        self._stand_ins: list[tuple[Callable[[], None], Future[None]]] = []
        cleanup.callback(self._frozen.set)

        self.nodes = Nodes(self.api)
        self.kubelet = Kubelet(self.api, self.nodes)
        self.logs = Logs(self.clock, self.nodes, self.kubelet)
        serve(KUBELET_PORT, self.plane.certificate, self.logs.answer)
        for stand_in in (self.nodes, self.kubelet, self.logs):
            self._repeat(stand_in.tick)

        self.define(*DEFINITIONS)
        self.add(*manifest("platform"))
        for operand in OPERANDS.values():
            self.add(service(operand.path), operand.workload())
        machine_config.install(self.api)
        self.settle()
        self.operators = Operators(self.api, self.nodes)
        self._repeat(self.operators.tick)
        for program in ("kube-apiserver", "kube-controller-manager"):
            self.logs.follow(self.plane.log(program))
        for line in NOISE:
            self.logs.write(*line)
        pass_minutes(3)

    def add(self, *items: Json) -> None:
        """Creates or updates objects. It makes their namespaces, and looks up the uids of their owners."""
        for item in items:
            namespace = item["metadata"].get("namespace")
            if namespace:
                self.add_namespace(namespace)
            for owner in item["metadata"].get("ownerReferences", []):
                named = new(owner["apiVersion"], owner["kind"], f"{namespace}/{owner['name']}")
                owner["uid"] = self.api.get(url(named))["metadata"]["uid"]
            self.api.apply(item)

    def add_namespace(self, name: str) -> None:
        account = f"/api/v1/namespaces/{name}/serviceaccounts/default"
        if not self.api.has(f"/api/v1/namespaces/{name}"):
            self.api.apply(new("v1", "Namespace", name))
        # A pod that came before the account would be refused, and leave a warning that is no part of the fault.
        wait_for(account, lambda: self.api.has(account))

    def delete_namespace(self, name: str) -> None:
        self.api.call("DELETE", f"/api/v1/namespaces/{name}")

    def define(self, *definitions: Json) -> None:
        self.add(*definitions)
        specs = [each["spec"] for each in definitions]
        lists = [f"/apis/{spec['group']}/{spec['versions'][0]['name']}/{spec['names']['plural']}" for spec in specs]
        wait_for("the new kinds", lambda: all(map(self.api.has, lists)))

    def address(self, namespace: str, name: str) -> str:
        return str(self.api.get(f"/api/v1/namespaces/{namespace}/services/{name}")["spec"]["clusterIP"])

    def roll(self, item: Json, strategy: Json, **pod: Any) -> None:
        """Rolls a Deployment out again, with changes to its pods."""
        template = {"metadata": {"annotations": {"kubectl.kubernetes.io/restartedAt": now()}}, "spec": pod}
        self.api.patch(url(item), {"spec": {"strategy": strategy, "template": template}}, "strategic-merge")

    def recreate(self, operator: str, **pod: Any) -> None:
        """Replaces all of an operand's pods at once, so that no old one hides what is wrong with the new."""
        self.roll(OPERANDS[operator].workload(), {"type": "Recreate", "rollingUpdate": None}, **pod)

    def lose(self, *nodes: str) -> None:
        self.nodes.silent.update(nodes)
        wait_for("the node controller", lambda: self.nodes.lost().keys() >= set(nodes))

    def settle(self) -> None:
        def is_settled() -> bool:
            self._raise_failures()
            kinds = ("deployments", "daemonsets", "statefulsets")
            counts = (readiness(item) for kind in kinds for item in self.api.items(f"/apis/apps/v1/{kind}"))
            return all(ready == wanted for ready, wanted in counts)

        wait_for("every workload to be ready", is_settled)

    def freeze(self) -> None:
        """Stops all change, so that the bundle shows one moment however long the gather takes."""
        self._frozen.set()
        self._threads.shutdown()
        self._raise_failures()
        self.plane.stop_controllers()
        self.clock.slow_down()
        # Heartbeats and repeating warnings would otherwise be minutes old.
        pass_minutes(1)
        for tick, _ in self._stand_ins:
            tick()

    def _repeat(self, tick: Callable[[], None]) -> None:
        def loop() -> None:
            while not self._frozen.wait(0.7):
                tick()

        self._stand_ins.append((tick, self._threads.submit(loop)))

    def _raise_failures(self) -> None:
        for _, outcome in self._stand_ins:
            if outcome.done():
                outcome.result()
