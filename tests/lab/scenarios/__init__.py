"""One function for each bundle. It causes the fault, lets it age, and returns what more to `oc adm inspect`.

The real programs' errors are never written here. Every text that is here is modelled or made up.
"""

from collections.abc import Callable
from inspect import getmembers, isfunction

from ..cluster import Cluster
from . import admission, applications, deletion, machines, olm, references, sound

SCENARIOS: dict[str, Callable[[Cluster], list[str]]] = {
    name.replace("_", "-"): function
    for module in (admission, applications, deletion, machines, olm, references, sound)
    for name, function in getmembers(module, isfunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
}
