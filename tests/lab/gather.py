"""Gathers with the real `oc adm inspect`, and packs the result as a must-gather."""

import tarfile
from pathlib import Path

from .clock import SPEED, Clock
from .control_plane import ControlPlane
from .objects import PROGRESS_DEADLINE, digest
from .operators import VERSION

TOP = "must-gather.local"
TREE = f"{TOP}/registry-example-com-must-gather-sha256-{digest('must-gather')}"
# The part of the default image's work that applies to this cluster.
ALWAYS = [
    "ns/default ns/kube-system ns/openshift-cluster-version",
    "clusterversions,clusteroperators,nodes,apiservices,persistentvolumes,storageclasses",
    "-A subscriptions,installplans,clusterserviceversions,leases",
]
# They would be much of each bundle's size, and tell nothing about a fault.
LEFT_OUT = ["event-filter.html", "aggregated-discovery-*.yaml"]


def gather(plane: ControlPlane, clock: Clock, also: list[str], bundle: Path) -> None:
    for targets in ALWAYS + also:
        # It writes what it can and then fails, since this cluster lacks kinds such as Route.
        plane.run(f"oc adm inspect --dest-dir={TREE} {targets}", may_say="inspection completed with the errors")

    top, tree = plane.folder / TOP, plane.folder / TREE
    for path in [path for pattern in LEFT_OUT for path in tree.rglob(pattern)]:
        path.unlink()
    deadline = "progressDeadlineSeconds: {}\n".format
    for path in [*tree.rglob("*.yaml"), tree / "timestamp"]:
        text = path.read_text().replace(deadline(PROGRESS_DEADLINE // SPEED), deadline(PROGRESS_DEADLINE))
        path.write_text(clock.rewrite(text))
    (tree / "version").write_text(f"openshift/must-gather\n{VERSION}\n")
    (top / "timestamp").write_text((tree / "timestamp").read_text())

    with tarfile.open(bundle, "w:gz", format=tarfile.GNU_FORMAT) as archive:
        archive.add(top, TOP)
