"""Stands in for what the kubelets say about pods. Nothing runs, and the texts are modelled on the real kubelet's."""

from dataclasses import dataclass, field
from ipaddress import ip_network
from typing import NamedTuple

from .api import Api, Json, RefusedError, url
from .clock import minutes_since, now
from .control_plane import POD_NETWORK
from .nodes import ADDRESSES, Nodes
from .objects import Condition, dated, digest, new


class Crash(NamedTuple):
    output: str = ""
    code: int = 1
    reason: str = "Error"


class Wait(NamedTuple):
    """Why a container is not running, and the warning that says so."""

    reason: str
    message: str = ""
    event: str = ""
    event_message: str = ""


@dataclass
class Life:
    """What has become of one pod."""

    node: str
    address: str
    admitted: str = field(default_factory=now)
    running_since: str | None = None
    restarts: int = 0
    crash: Crash | None = None
    crashed: str = ""
    warnings: dict[str, Json] = field(default_factory=dict)


class Kubelet:
    def __init__(self, api: Api, nodes: Nodes) -> None:
        self._api, self._nodes = api, nodes
        self._addresses = (str(address) for address in ip_network(POD_NETWORK).hosts())
        self.lives: dict[tuple[str, str], Life] = {}
        self._by_uid: dict[str, Life] = {}
        self.crashes: dict[str, Crash] = {}  # by container name
        self.pull_errors: dict[str, str] = {}  # by image
        self.starts_pods = True

    def tick(self) -> None:
        for pod in self._api.items("/api/v1/pods"):
            if pod["spec"].get("nodeName") not in ADDRESSES.keys() - self._nodes.silent:
                continue
            try:
                self._sync(pod | {"apiVersion": "v1", "kind": "Pod"})
            except RefusedError as refusal:
                # The pod was deleted or replaced since it was listed.
                if refusal.status not in (404, 409):
                    raise

    def _sync(self, pod: Json) -> None:
        metadata = pod["metadata"]
        if "deletionTimestamp" in metadata:
            self._api.call("DELETE", url(pod), {"gracePeriodSeconds": 0, "preconditions": {"uid": metadata["uid"]}})
            return
        if metadata["uid"] not in self._by_uid:
            self._by_uid[metadata["uid"]] = Life(pod["spec"]["nodeName"], next(self._addresses))
        life = self.lives[metadata["namespace"], metadata["name"]] = self._by_uid[metadata["uid"]]

        has_started = life.running_since or life.crash
        wait = (None if has_started else self._before_start(pod)) or self._run(pod, life)
        status = self._status(pod, life, wait)
        if any(pod["status"].get(key) != value for key, value in status.items()):
            change = {"metadata": {"resourceVersion": metadata["resourceVersion"]}, "status": status}
            self._api.patch(f"{url(pod)}/status", change)
        if wait and wait.event:
            self._warn(pod, life, wait)

    def _before_start(self, pod: Json) -> Wait | None:
        container = pod["spec"]["containers"][0]
        namespace = f"/api/v1/namespaces/{pod['metadata']['namespace']}"
        for volume in pod["spec"].get("volumes", []):
            secret = volume.get("secret", {}).get("secretName")
            if secret and not self._api.has(f"{namespace}/secrets/{secret}"):
                text = f'MountVolume.SetUp failed for volume "{volume["name"]}" : secret "{secret}" not found'
                return Wait("ContainerCreating", "", "FailedMount", text)
        image = container["image"]
        if image in self.pull_errors:
            text = f'Failed to pull image "{image}": initializing source docker://{image}: {self.pull_errors[image]}'
            return Wait("ImagePullBackOff", f'Back-off pulling image "{image}"', "Failed", text)
        for config_map in (source["configMapRef"]["name"] for source in container.get("envFrom", [])):
            if not self._api.has(f"{namespace}/configmaps/{config_map}"):
                text = f'configmap "{config_map}" not found'
                return Wait("CreateContainerConfigError", text, "Failed", f"Error: {text}")
        return None if self.starts_pods else Wait("ContainerCreating")

    def _run(self, pod: Json, life: Life) -> Wait | None:
        name = pod["spec"]["containers"][0]["name"]
        crash = self.crashes.get(name)
        if not crash:
            if not life.running_since:
                life.running_since = now()
                life.restarts += bool(life.crash)
            return None
        # The back-off reaches its five minutes after about five restarts.
        if not life.crash or minutes_since(life.crashed) >= (1 if life.restarts < 5 else 5):
            life.running_since, life.crash, life.crashed = None, crash, now()
            life.restarts += 1
        whose = "{name}_{namespace}({uid})".format_map(pod["metadata"])
        return Wait(
            "CrashLoopBackOff",
            f"back-off 5m0s restarting failed container={name} pod={whose}",
            "BackOff",
            f"Back-off restarting failed container {name} in pod {whose}",
        )

    def _status(self, pod: Json, life: Life, wait: Wait | None) -> Json:
        container = pod["spec"]["containers"][0]
        state: Json = {"running": {"startedAt": life.running_since}}
        readiness = (True, "", "")
        if wait:
            state = {"waiting": {"reason": wait.reason} | ({"message": wait.message} if wait.message else {})}
            readiness = (False, "ContainersNotReady", f"containers with unready status: [{container['name']}]")
        last: Json = {}
        if life.crash:
            times = {"startedAt": life.crashed, "finishedAt": life.crashed}
            last["terminated"] = {"exitCode": life.crash.code, "reason": life.crash.reason, **times}
        conditions = [
            Condition("Initialized", True, ""),
            Condition("Ready", *readiness),
            Condition("ContainersReady", *readiness),
            Condition("PodScheduled", True, ""),
        ]
        before = pod["status"].get("conditions", [])
        return {
            "phase": "Running" if life.running_since or life.crash else "Pending",
            "conditions": [each | {"lastProbeTime": None} for each in dated(conditions, before)],
            "startTime": life.admitted,
            "hostIP": ADDRESSES[life.node],
            "podIP": life.address,
            "podIPs": [{"ip": life.address}],
            "containerStatuses": [
                {
                    "name": container["name"],
                    "image": container["image"],
                    "imageID": "",
                    "ready": not wait,
                    "started": not wait,
                    "restartCount": life.restarts,
                    "state": state,
                    "lastState": last,
                }
            ],
        }

    def _warn(self, pod: Json, life: Life, wait: Wait) -> None:
        about = {key: pod["metadata"][key] for key in ("namespace", "name", "uid")}
        first = new(
            "v1",
            "Event",
            f"{about['namespace']}/{about['name']}.{digest(about['uid'] + wait.event_message)[:16]}",
            involvedObject={"apiVersion": "v1", "kind": "Pod", **about},
            source={"component": "kubelet", "host": life.node},
            type="Warning",
            reason=wait.event,
            message=wait.event_message,
            firstTimestamp=now(),
            count=0,
        )
        event = life.warnings.setdefault(wait.event_message, first)
        event.update(count=event["count"] + 1, lastTimestamp=now())
        self._api.apply(event)
