"""`/healthz` and Prometheus's `/metrics`."""

import asyncio
from collections.abc import Iterable

from aiohttp import web
lazy from prometheus_client import PROCESS_COLLECTOR, generate_latest
lazy from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric

from bot.errors import Outage
from bot.health import BOUNDS
from bot.host import Host
from bot.model.meter import COLUMNS
from bot.store import statement
from bot.turns import queues

PROBE = statement("INSERT INTO school VALUES ('probe', '') ON CONFLICT (name) DO NOTHING")
PROBE_SECONDS = 3
USAGE = f"SELECT purpose, {', '.join(f'SUM({name}) AS {name}' for name in COLUMNS)} FROM model_usage GROUP BY purpose"


class Monitor:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def healthz(self, request: web.Request) -> web.Response:
        """Whether the database takes a transaction. It says no more, as anyone may ask."""
        try:
            async with asyncio.timeout(PROBE_SECONDS):
                await self._host.db.commit(PROBE)
        except Outage, TimeoutError:
            return web.Response(status=503, text="database unavailable\n")
        return web.Response(text="ok\n")

    async def metrics(self, request: web.Request) -> web.Response:
        host, seen = self._host, self._host.health
        times = [(str(bound), count) for bound, count in zip([*BOUNDS, "+Inf"], seen.within(), strict=True)]
        waiting = GaugeMetricFamily("tutorbot_waiting", "In each of the school's queues", labels=["queue"])
        for queue, count in (await queues.lengths(host.db, host.clock())).items():
            waiting.add_metric([queue], count)
        families: list[Metric] = [
            HistogramMetricFamily("tutorbot_turn_seconds", "From an update to its card", times, seen.total_seconds),
            CounterMetricFamily("tutorbot_failed_turns", "Answered with an apology", seen.failed_turns),
            CounterMetricFamily("tutorbot_failed_jobs", "Scheduled jobs that raised", seen.failed_jobs),
            waiting,
        ]
        usage = await host.db.all(USAGE)
        for name in COLUMNS:
            families.append(spent := CounterMetricFamily(f"tutorbot_model_{name}", "By the school", labels=["purpose"]))
            for row in usage:
                spent.add_metric([row["purpose"]], row[name])

        class Collected:
            def collect(self) -> Iterable[Metric]:
                return [*families, *PROCESS_COLLECTOR.collect()]

        return web.Response(body=generate_latest(Collected()), content_type="text/plain")
