"""Runs one scenario."""

import argparse
import socket
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from .cluster import Cluster
from .gather import gather
from .scenarios import SCENARIOS


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/rebuild-faults")
    parser.add_argument("out", type=Path)
    parser.add_argument("name", choices=sorted(SCENARIOS), metavar="name")
    arguments = parser.parse_args()
    if [device for _, device in socket.if_nameindex()] != ["lo"]:
        parser.error("the lab adds addresses and opens ports, so it runs only in the network that this script makes")
    arguments.out.mkdir(parents=True, exist_ok=True)
    bundle = arguments.out / f"{arguments.name}.tar.gz"

    began = time.monotonic()
    try:
        with ExitStack() as cleanup:
            cluster = Cluster(Path(cleanup.enter_context(tempfile.TemporaryDirectory())), cleanup)
            also = SCENARIOS[arguments.name](cluster)
            cluster.freeze()
            gather(cluster.plane, cluster.clock, also, bundle)
    except Exception as error:
        error.add_note(f"{arguments.name} was not rebuilt.")
        raise
    print(f"{bundle} ({time.monotonic() - began:.0f} s)")


main()
