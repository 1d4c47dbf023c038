"""The real programs: etcd, the API server, the controller manager, the scheduler and `oc`."""

import json
import os
import secrets
import subprocess
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path

from .api import HOST, PORT, Api, RefusedError
from .clock import wait_for

ETCD = f"http://{HOST}:2379"
NODE_NETWORK, POD_NETWORK, SERVICE_NETWORK = "10.0.0.0/24", "10.128.0.0/16", "172.30.0.0/16"
API_SERVER = f"""
    --etcd-servers={ETCD} --bind-address={HOST} --secure-port={PORT} --advertise-address=10.0.0.2
    --tls-cert-file=api.crt --tls-private-key-file=api.key --token-auth-file=tokens.csv
    --service-account-issuer=https://kubernetes.default.svc
    --service-account-key-file=api.key --service-account-signing-key-file=api.key
    --service-cluster-ip-range={SERVICE_NETWORK} --kubelet-preferred-address-types=InternalIP
    --enable-aggregator-routing --allow-privileged
"""
CLIENT = "--kubeconfig=kubeconfig --secure-port=0 --leader-elect=false --kube-api-qps=500 --kube-api-burst=500"
# Shortened, since each second shows as a minute. A shorter grace period would lose nodes on a busy machine.
CONTROLLERS = """
    --root-ca-file=api.crt --service-account-private-key-file=api.key
    --node-monitor-period=1s --node-monitor-grace-period=12s
    --pvclaimbinder-sync-period=2s --horizontal-pod-autoscaler-sync-period=2s
"""


class ControlPlane:
    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        self.folder = folder
        self._cleanup = cleanup
        self._environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "KUBECONFIG": "kubeconfig", "TZ": "UTC"}

        self.run("ip link set lo up")
        for network in (NODE_NETWORK, POD_NETWORK, SERVICE_NETWORK):
            self.run(f"ip address add {network.replace('.0/', '.1/')} dev lo")
        self.certificate = self.certify("api", f"IP:{HOST}", timedelta(days=1))
        self.api = Api(self.certificate, self._make_user())

        self._start(f"etcd --listen-client-urls={ETCD} --advertise-client-urls={ETCD}")
        server = self._start(f"kube-apiserver {API_SERVER}")
        wait_for("the API server", lambda: self._is_ready(server))
        self._controllers = [
            self._start(f"kube-controller-manager {CLIENT} {CONTROLLERS}"),
            self._start(f"kube-scheduler {CLIENT}"),
        ]
        wait_for("the controllers", lambda: self.api.has("/api/v1/namespaces/default/serviceaccounts/default"))

    def run(self, command: str, may_say: str | None = None) -> str:
        """Returns the standard error. The command may fail only with an error that contains `may_say`."""
        result = subprocess.run(command.split(), cwd=self.folder, env=self._environment, capture_output=True, text=True)
        if result.returncode and not (may_say and may_say in result.stderr):
            raise RuntimeError(f"{command}: {result.stderr}")
        return result.stderr

    def certify(self, name: str, subject: str, life: timedelta) -> Path:
        """Makes a self-signed NAME.crt, with NAME.key beside it."""
        self.run(
            f"openssl req -x509 -newkey rsa:2048 -noenc -keyout {name}.key -out {name}.crt -subj /CN={name}"
            f" -addext subjectAltName={subject} -not_after {datetime.now(UTC) + life:%Y%m%d%H%M%SZ}"
        )
        return self.folder / f"{name}.crt"

    def log(self, program: str) -> Path:
        return self.folder / f"{program}.log"

    def stop_controllers(self) -> None:
        for process in self._controllers:
            process.kill()

    def _make_user(self) -> str:
        token = secrets.token_hex()
        (self.folder / "tokens.csv").write_text(f"{token},kube:admin,admin,system:masters\n")
        parts = {
            "cluster": {"server": f"https://{HOST}:{PORT}", "certificate-authority": self.certificate.name},
            "user": {"token": token},
            "context": {"cluster": "lab", "user": "lab"},
        }
        config = {f"{part}s": [{"name": "lab", part: value}] for part, value in parts.items()}
        (self.folder / "kubeconfig").write_text(json.dumps({**config, "current-context": "lab"}))
        return token

    def _start(self, command: str) -> subprocess.Popen[bytes]:
        words = command.split()
        with self.log(words[0]).open("w") as log:
            process = subprocess.Popen(words, cwd=self.folder, env=self._environment, stdout=log, stderr=log)
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.kill)
        return process

    def _is_ready(self, server: subprocess.Popen[bytes]) -> bool:
        if server.poll() is not None:
            raise RuntimeError(f"the API server ended:\n{self.log('kube-apiserver').read_text()[-2000:]}")
        try:
            return self.api.has("/readyz")
        except (ConnectionError, RefusedError):
            return False
