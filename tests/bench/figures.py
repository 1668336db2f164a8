"""What a measure yields. The method of each is in docs/performance.md."""

from dataclasses import dataclass
from statistics import median, quantiles

from tests.wire.interactions import DEADLINE, UPDATED


@dataclass
class Figure:
    name: str
    value: float
    most: float | None = None
    detail: str = ""

    @property
    def missed(self):
        return self.most is not None and self.value > self.most


def p95(times):
    return quantiles(times, n=20)[-1]


def ratios(name, times, floor, most):
    for statistic in (median, p95):
        detail = f"{statistic(times) * 1000:.1f} ms against {statistic(floor) * 1000:.1f} ms"
        yield Figure(f"{name}, {statistic.__name__}", statistic(times) / statistic(floor), most, detail)


def click_times(tables):
    """A click that was deferred or refused counts as the whole deadline."""
    clicks = [press for table in tables for press in table.presses if press.message]
    return [click.took if click.kind == UPDATED else DEADLINE for click in clicks]
