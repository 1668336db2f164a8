"""What a measure yields. The method of each is in docs/performance.md.

A figure has a target only if a player would feel the miss on any machine, or if the miss would spoil the measurement.
"""

from dataclasses import dataclass
from statistics import median, quantiles

from tests.wire.interactions import DEADLINE, UPDATED


@dataclass
class Figure:
    name: str
    value: float
    most: float | None = None
    detail: str = ""
    least: float | None = None

    @property
    def missed(self):
        return (self.most is not None and self.value > self.most) or (
            self.least is not None and self.value < self.least
        )

    def __str__(self):
        bounds = {"at most": self.most, "at least": self.least}
        target = " ".join(f"{words} {bound:g}" for words, bound in bounds.items() if bound is not None)
        verdict = "MISS" if self.missed else "ok" if target else ""
        return f"{verdict:4} {self.name:52} {self.value:8.2f}  {target:12} {self.detail}"


def p95(times):
    return quantiles(times, n=20)[-1]


def ratios(name, times, floor, most=None):
    for statistic in (median, p95):
        detail = f"{statistic(times) * 1000:.1f} ms against {statistic(floor) * 1000:.1f} ms"
        yield Figure(f"{name}, {statistic.__name__}", statistic(times) / statistic(floor), most, detail)


def presses_of(tables):
    return [press for table in tables for press in table.presses]


def click_times(presses):
    """A click that was deferred or refused counts as the whole deadline."""
    clicks = [press for press in presses if press.message]
    return [click.took if click.kind == UPDATED else DEADLINE for click in clicks]
