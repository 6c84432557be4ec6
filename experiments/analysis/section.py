"""One part of a run's results."""

from dataclasses import dataclass, field

from groundedcache.experiments.analysis.chart import Chart
from groundedcache.experiments.analysis.table import Table


@dataclass(frozen=True)
class Section:
    """`main` is what a terminal shows of it. No table or chart holds a request's text."""

    title: str
    main: list[Table]
    details: list[Table] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)

    @property
    def tables(self) -> list[Table]:
        return self.main + self.details
