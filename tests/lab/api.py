"""A small client of the API server. Starting `oc` for each call would take minutes of the bundle's time."""

import json
import ssl
import threading
from http.client import HTTPSConnection
from pathlib import Path
from typing import Any

Json = dict[str, Any]
HOST, PORT = "127.0.0.1", 6443


class RefusedError(Exception):
    def __init__(self, status: int, text: str) -> None:
        super().__init__(f"{status}: {text}")
        self.status = status


def plural(kind: str) -> str:
    word = kind.lower()
    if word.endswith("s"):
        return word + "es" * word.endswith("ss")
    return word + "s"


def url(item: Json) -> str:
    version, metadata = item["apiVersion"], item["metadata"]
    scope = f"/namespaces/{metadata['namespace']}" if "namespace" in metadata else ""
    return f"/{'apis' if '/' in version else 'api'}/{version}{scope}/{plural(item['kind'])}/{metadata['name']}"


class Api:
    def __init__(self, certificate: Path, token: str) -> None:
        self._trust = ssl.create_default_context(cafile=certificate)
        self._token = token
        self._thread = threading.local()

    def call(self, method: str, path: str, body: Json | None = None, media: str = "json") -> bytes:
        if not hasattr(self._thread, "connection"):
            self._thread.connection = HTTPSConnection(HOST, PORT, timeout=60, context=self._trust)
        connection: HTTPSConnection = self._thread.connection
        headers = {
            "Authorization": f"Bearer {self._token}",
            "Content-Type": f"application/{media}",
            "User-Agent": "lab",
        }
        try:
            connection.request(method, path, json.dumps(body).encode() if body else None, headers)
            response = connection.getresponse()
            content = response.read()
        except OSError:
            connection.close()
            raise
        if response.status >= 400:
            raise RefusedError(response.status, f"{method} {path}: {content.decode()}")
        return content

    def get(self, path: str) -> Json:
        found: Json = json.loads(self.call("GET", path))
        return found

    def items(self, path: str) -> list[Json]:
        return list(self.get(path)["items"])

    def has(self, path: str) -> bool:
        try:
            self.call("GET", path)
        except RefusedError as refusal:
            if refusal.status != 404:
                raise
            return False
        return True

    def apply(self, item: Json) -> None:
        self.call("PATCH", f"{url(item)}?fieldManager=lab&force=true", item, "apply-patch+yaml")

    def patch(self, path: str, change: Json, style: str = "merge") -> None:
        self.call("PATCH", path, change, f"{style}-patch+json")
