"""Containers' logs, served where the API server asks a kubelet for them."""

import re
import ssl
import threading
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from .clock import Clock
from .kubelet import Kubelet
from .nodes import Nodes

KLOG_HEADER = re.compile(r"^([IWEF])\d{4} [\d:.]+ +\d+ ")
# conda-forge's etcd is far older than this API server expects. No real cluster has these complaints.
ABOUT_OLD_ETCD = re.compile("Too large resource version|createTransport|RequestWatchProgress")


def serve(port: int, certificate: Path, answer: Callable[[str], str | None]) -> None:
    """Answers GET over TLS, on the addresses of all nodes and pods."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            text = answer(self.path)
            self.send_response(400 if text is None else 200)
            self.send_header("Content-Length", str(len((text or "").encode())))
            self.end_headers()
            self.wfile.write((text or "").encode())

        def log_message(self, format: str, *args: object) -> None:
            """Keeps quiet."""

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, certificate.with_suffix(".key"))
    server = ThreadingHTTPServer(("0.0.0.0", port), Handler, bind_and_activate=False)
    server.socket.bind(server.server_address)  # The usual way also looks the host's name up, which cannot work here.
    server.socket = tls.wrap_socket(server.socket, server_side=True)
    server.socket.listen(128)
    threading.Thread(target=server.serve_forever, daemon=True).start()


class Logs:
    def __init__(self, clock: Clock, nodes: Nodes, kubelet: Kubelet) -> None:
        self._clock, self._nodes, self._kubelet = clock, nodes, kubelet
        self._lines: defaultdict[str, list[tuple[datetime, str, str]]] = defaultdict(list)
        self._followed: dict[Path, int] = {}

    def write(self, container: str, level: str, text: str, node: str = "") -> None:
        """Adds a line in klog's format to each container of this name, or only to those on `node`."""
        moment = datetime.now(UTC)
        self._lines[container].append((moment, node, self._header(level, moment) + text))

    def follow(self, log: Path) -> None:
        """What a real program logs from now on goes to the container that is named like the file."""
        self._followed[log] = log.stat().st_size

    def tick(self) -> None:
        moment = datetime.now(UTC)
        for log, read in list(self._followed.items()):
            whole, end, _ = log.read_bytes()[read:].rpartition(b"\n")
            self._followed[log] += len(whole + end)
            for line in whole.decode().splitlines():
                if not ABOUT_OLD_ETCD.search(line):
                    text = KLOG_HEADER.sub(lambda found: self._header(found[1], moment), self._clock.rewrite(line))
                    self._lines[log.stem].append((moment, "", text))

    def answer(self, request: str) -> str | None:
        target = urlsplit(request)
        if not target.path.startswith("/containerLogs/"):
            return None
        namespace, pod, container = target.path.split("/")[2:]
        life = self._kubelet.lives.get((namespace, pod))
        if not life or life.node in self._nodes.silent:
            return None
        if life.running_since and "previous" not in parse_qs(target.query):
            began = datetime.fromisoformat(life.running_since)
            written = self._lines[container]
            rest = [(moment, text) for moment, node, text in written if moment >= began and node in ("", life.node)]
        elif life.crash:
            began = datetime.fromisoformat(life.crashed)
            rest = [(began, text) for text in life.crash.output.splitlines()]
        else:
            return None
        lines = [(began, self._header("I", began) + "main.go:61] Starting"), *rest]
        return "".join(f"{self._clock.shown(moment):%Y-%m-%dT%H:%M:%S.%f}000Z {text}\n" for moment, text in lines)

    def _header(self, level: str, moment: datetime) -> str:
        return f"{level}{self._clock.shown(moment):%m%d %H:%M:%S.%f}       1 "
