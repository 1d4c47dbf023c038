"""Time. A second in the lab is a minute in the bundle, so that a fault looks as old as in a support case."""

import re
import time
from collections.abc import Callable
from datetime import UTC, datetime

SPEED = 60
FIRST_SHOWN = datetime(2026, 4, 14, 8, tzinfo=UTC)
MOMENT = re.compile(r"\d{4}-\d\d-\d\d(?P<joint>[T ])\d\d:\d\d:\d\d(?P<fraction>\.\d+)?")


def now(timespec: str = "seconds") -> str:
    return datetime.now(UTC).isoformat(timespec=timespec).replace("+00:00", "Z")


def pass_minutes(minutes: float) -> None:
    time.sleep(minutes * 60 / SPEED)


def minutes_since(moment: str) -> float:
    return (datetime.now(UTC) - datetime.fromisoformat(moment)).total_seconds() * SPEED / 60


def wait_for(what: str, happened: Callable[[], object]) -> None:
    for _ in range(600):
        if happened():
            return
        time.sleep(0.25)
    raise TimeoutError(f"waited in vain for {what}")


class Clock:
    def __init__(self) -> None:
        self.began = datetime.now(UTC).replace(microsecond=0)
        self.slowed = datetime.max.replace(tzinfo=UTC)

    def slow_down(self) -> None:
        """From here on a second is a second, or the gather itself would age what it gathers."""
        self.slowed = datetime.now(UTC)

    def shown(self, real: datetime) -> datetime:
        fast = min(real, self.slowed)
        return FIRST_SHOWN + (fast - self.began) * SPEED + (real - fast)

    def rewrite(self, text: str) -> str:
        def replace(found: re.Match[str]) -> str:
            moment = self.shown(datetime.fromisoformat(found[0]).replace(tzinfo=UTC))
            return moment.replace(tzinfo=None).isoformat(
                found["joint"], "microseconds" if found["fraction"] else "seconds"
            )

        return MOMENT.sub(replace, text)
