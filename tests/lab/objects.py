"""Builders of the objects that many scenarios need. An object is named `namespace/name`, or `name` alone."""

from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

import yaml

from .api import Json, plural
from .clock import SPEED, now

PROGRESS_DEADLINE = 600
WEBHOOK_PORT = 9443


class Condition(NamedTuple):
    type: str
    holds: bool
    reason: str = "AsExpected"
    message: str = ""


def dated(conditions: list[Condition], before: list[Json]) -> list[Json]:
    """A condition whose status is as it was `before` keeps its time."""
    times = {(old["type"], old["status"]): old["lastTransitionTime"] for old in before}
    return [
        {"type": kind, "status": str(holds), "lastTransitionTime": times.get((kind, str(holds)), now())}
        | {key: text for key, text in (("reason", reason), ("message", message)) if text}
        for kind, holds, reason, message in conditions
    ]


def manifest(name: str, /, **values: str) -> list[Json]:
    text = (Path(__file__).parent / "manifests" / f"{name}.yaml").read_text()
    return list(yaml.safe_load_all(Template(text).substitute(values, now=now())))


def new(version: str, kind: str, path: str, **fields: Any) -> Json:
    metadata = dict(zip(("name", "namespace"), reversed(path.split("/")), strict=False))
    return {"apiVersion": version, "kind": kind, **fields, "metadata": metadata | fields.get("metadata", {})}


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def image(name: str) -> str:
    return f"registry.example.com/ocp/{name}@sha256:{digest(name)}"


def workload(path: str, replicas: int = 1, kind: str = "Deployment", container: Json | None = None, **pod: Any) -> Json:
    """Its one container, and the `app` label of its pods, have its name."""
    name = path.partition("/")[2]
    usual = {"name": name, "image": image(name), "resources": {"requests": {"cpu": "10m", "memory": "50Mi"}}}
    template = {"metadata": {"labels": {"app": name}}, "spec": {"containers": [usual | (container or {})]} | pod}
    of_kind: dict[str, Json] = {
        "Deployment": {"replicas": replicas, "progressDeadlineSeconds": PROGRESS_DEADLINE // SPEED},
        "StatefulSet": {"replicas": replicas, "serviceName": name},
        "DaemonSet": {},
    }
    spec = {"selector": {"matchLabels": {"app": name}}, "template": template} | of_kind[kind]
    return new("apps/v1", kind, path, spec=spec)


def prefers(node: str) -> Json:
    """An affinity that places a pod without binding it, so that the pod's own spec explains no fault."""
    term = {"matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "In", "values": [node]}]}
    return {"nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [{"weight": 100, "preference": term}]}}


def secret_volume(name: str, secret: str) -> Json:
    return {"name": name, "secret": {"secretName": secret}}


def service(path: str, port: int | None = None, app: str | None = None) -> Json:
    ports = [{"port": port or 443, "targetPort": port or WEBHOOK_PORT}]
    return new("v1", "Service", path, spec={"selector": {"app": app or path.partition("/")[2]}, "ports": ports})


def definition(group: str, kind: str, *versions: str, scope: str = "Namespaced") -> Json:
    """A CustomResourceDefinition that takes any field, and stores its first version."""
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    served = [{"name": name, "served": True, "storage": name == versions[0], "schema": schema} for name in versions]
    spec = {"group": group, "names": {"kind": kind, "plural": plural(kind)}, "scope": scope, "versions": served}
    return new("apiextensions.k8s.io/v1", "CustomResourceDefinition", f"{plural(kind)}.{group}", spec=spec)
