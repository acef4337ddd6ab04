"""The coordinator's counts in Prometheus's format."""

import math
from collections.abc import Iterator, Mapping
from itertools import accumulate

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.coordinator import Coordinator

CONTENT_TYPE = CONTENT_TYPE_PLAIN_0_0_4


def _gauge(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Metric:
    gauge = GaugeMetricFamily(f"liarsdice_{name}", meaning, labels=[label])
    for key, value in values.items():
        gauge.add_metric([key], value)
    return gauge


class _Counts(Collector):
    def __init__(
        self, coordinator: Coordinator | None, census: Mapping[str, int] | None, backed_up: float | None
    ) -> None:
        self._coordinator, self._census, self._backed_up = coordinator, census, backed_up

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily(
            "liarsdice_active", "Whether this process has the lock", bool(self._coordinator)
        )
        if self._coordinator is None:
            return
        meter, status = self._coordinator.meter, self._coordinator.status()
        yield _gauge("up", "Whether a connection to a platform is up", "connection", status.up)
        yield _gauge("waiting", "Sends held back by a rate limit or an error", "kind", status.waiting)
        yield GaugeMetricFamily(
            "liarsdice_overloaded", "Whether it is shedding load", bool(status.overloaded)
        )
        if self._census is not None:
            yield _gauge("tables", "Live tables", "phase", {"lobby": 0, "playing": 0, **self._census})
            age = self._coordinator.clock.now() - self._backed_up if self._backed_up else math.inf
            yield GaugeMetricFamily("liarsdice_backup_age_seconds", "Since the last good backup", max(0, age))
        yield CounterMetricFamily("liarsdice_moves", "Moves committed", meter.moves)
        yield CounterMetricFamily("liarsdice_games", "Games played to a winner", meter.games)
        yield CounterMetricFamily("liarsdice_database_errors", "Failed uses of it", meter.store_failures)
        limits = CounterMetricFamily("liarsdice_rate_limits", "Calls answered with 429", labels=["platform"])
        for platform, count in self._coordinator.health.rate_limits.items():
            limits.add_metric([platform], count)
        yield limits
        requests = CounterMetricFamily(
            "liarsdice_requests", "Taps and commands", labels=["platform", "outcome"]
        )
        for labels, count in meter.requests.items():
            requests.add_metric(labels, count)
        yield requests
        buckets = list(zip((*map(str, meter.SECONDS), "+Inf"), accumulate(meter.took), strict=True))
        yield HistogramMetricFamily(
            "liarsdice_request_seconds", "From a request's arrival to its commit", buckets, meter.seconds
        )


def exposition(
    coordinator: Coordinator | None = None,
    census: Mapping[str, int] | None = None,
    backed_up: float | None = None,
) -> bytes:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Counts(coordinator, census, backed_up))
    return generate_latest(registry)
