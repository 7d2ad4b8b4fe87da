"""/metrics, in Prometheus's format. Every web process gives the whole installation's figures."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import accumulate
from typing import Any

from fastapi import APIRouter, Depends, Response
from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from core.adapters.metrics import COUNTERS, HISTOGRAMS, SUM, Labels
from core.domain.messages import Status
from core.domain.states import OPEN_HANDOFF
from core.store import measures
from core.store.database import Row, Tx
from core.store.unserved import Unserved, unserved
from core.web.context import App
from core.web.token import require_token

router = APIRouter(dependencies=[Depends(require_token)])

_TEXT_FORMAT = "text/plain; version=0.0.4; charset=utf-8"
_UNDELIVERED = (Status.FAILED, Status.UNKNOWN, Status.HELD)


@router.get("/metrics", include_in_schema=False)
async def metrics(services: App) -> Response:
    if observer := services.database.observer:
        await observer.flush()
    registry = CollectorRegistry()
    registry.register(await services.database.read(_snapshot, services.catalog.select(None)))
    return Response(generate_latest(registry), media_type=_TEXT_FORMAT)


def _snapshot(tx: Tx, served: list[str]) -> "_Snapshot":
    """An instance that lost its folder is reported too, so that the alerts on waiting work fire for it."""
    stranded = unserved(tx.connection, served)
    instances = [*served, *(item.instance for item in stranded)]
    return _Snapshot(instances, measures.totals(tx), measures.backlog(tx, instances), stranded, tx.now)


@dataclass(frozen=True, eq=False)
class _Snapshot(Collector):
    instances: list[str]
    totals: dict[tuple[str, str], float]
    backlog: measures.Backlog
    unserved: list[Unserved]
    now: datetime

    def collect(self) -> Iterator[Metric]:
        yield from self._counters()
        yield from self._histograms()
        work = self.backlog
        yield from self._gauges("inbox", "conversations", "Conversations waiting for a turn", work.inbox)
        yield from self._gauges("outbox", "messages", "Messages waiting to be sent", work.outbox)
        yield from self._gauges("queue", "handoffs", "Open handoffs", work.handoffs, OPEN_HANDOFF)
        yield from self._gauges("events", "pending", "Events waiting to reach their receiver", work.events)
        yield self._gauge("queue_overdue_handoffs", "Handoffs unanswered past their deadline", work.overdue)
        yield self._gauge("events_abandoned", "Events that ran out of tries", work.abandoned_events)
        yield self._gauge("undelivered_messages", "Sends left for a person", work.undelivered, _UNDELIVERED)
        stranded = [(item.instance, item.contacts) for item in self.unserved]
        yield self._gauge("unserved_contacts", "Contacts of an instance that has no folder", stranded)
        alerts = GaugeMetricFamily("balcao_alerts", "Alerts of the last day", labels=["instance_id", "kind"])
        for labels, count in Counter((a.instance, a.key.partition(":")[0]) for a in work.alerts).items():
            alerts.add_metric(labels, count)
        yield alerts

    def _series(self, name: str) -> dict[Labels, float]:
        found = {tuple(json.loads(key[1])): value for key, value in self.totals.items() if key[0] == name}
        return {labels: found[labels] for labels in sorted(found) if labels[0] in self.instances}

    def _counters(self) -> Iterator[Metric]:
        for name, (description, *names) in COUNTERS.items():
            family = CounterMetricFamily(f"balcao_{name}", description, labels=["instance_id", *names])
            # A series that began at 1 would hide its first rise from `increase`.
            zeros: dict[Labels, float] = {} if names else {(instance,): 0 for instance in self.instances}
            for labels, value in (zeros | self._series(name)).items():
                family.add_metric(labels, value)
            yield family

    def _histograms(self) -> Iterator[Metric]:
        for name, (description, limits) in HISTOGRAMS.items():
            family = HistogramMetricFamily(f"balcao_{name}", description, labels=["instance_id"])
            series, bounds = self._series(name), [*(str(float(limit)) for limit in limits), "+Inf"]
            for instance in self.instances:
                counts = accumulate(series.get((instance, bound), 0) for bound in bounds)
                buckets = list(zip(bounds, counts, strict=True))
                family.add_metric([instance], buckets, series.get((instance, SUM), 0))
            yield family

    def _gauges(
        self, name: str, unit: str, description: str, rows: list[Row], statuses: Sequence[str] = ()
    ) -> Iterator[Metric]:
        yield self._gauge(f"{name}_{unit}", description, [row[:-1] for row in rows], statuses)
        ages = [(*row[:-2], max(0, (self.now - (row[-1] or self.now)).total_seconds())) for row in rows]
        yield self._gauge(f"{name}_oldest_seconds", f"{description}: the age of the oldest", ages, statuses)

    def _gauge(
        self, name: str, description: str, rows: Sequence[Sequence[Any]], statuses: Sequence[str] = ()
    ) -> Metric:
        names = ["instance_id", "status"] if statuses else ["instance_id"]
        family = GaugeMetricFamily(f"balcao_{name}", description, labels=names)
        values = {tuple(row[:-1]): row[-1] for row in rows}
        for instance in self.instances:
            series: list[Labels] = [(instance, status) for status in statuses]
            for labels in series or [(instance,)]:
                family.add_metric(labels, values.get(labels, 0))
        return family
