"""Procrastinate's job manager, made to outlive the database and to give back stranded jobs."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Any

import structlog
from procrastinate.connector import BaseConnector
from procrastinate.exceptions import ConnectorException, UniqueViolation
from procrastinate.jobs import Job, Status
from procrastinate.manager import JobManager
from psycopg.errors import ForeignKeyViolation

log = structlog.get_logger(__name__)

HEARTBEAT_SECONDS = 3
STALLED_SECONDS = 15
_PAUSE_SECONDS = 0.5


class PatientManager(JobManager):
    """Procrastinate stops a worker at its first database error, which would cut short its turns."""

    def __init__(self, connector: BaseConnector) -> None:
        super().__init__(connector)
        self._workers: set[int] = set()
        self._in_hand: set[int | None] = set()
        self._suspects: set[int | None] = set()
        self._failing = False

    async def register_worker(self) -> int:
        worker_id = await super().register_worker()
        self._workers.add(worker_id)
        return worker_id

    async def unregister_worker(self, worker_id: int) -> None:
        self._workers.discard(worker_id)
        with self._tolerated():
            await super().unregister_worker(worker_id)

    async def fetch_job(self, queues: Iterable[str] | None, worker_id: int) -> Job | None:
        # A unique violation only means that another worker took the same lock first.
        with self._tolerated(), suppress(UniqueViolation):
            if job := await super().fetch_job(queues, worker_id):
                self._in_hand.add(job.id)
            return job
        if self._failing:
            await asyncio.sleep(_PAUSE_SECONDS)
        return None

    async def finish_job(self, job: Job, status: Status, delete_job: bool) -> None:
        # Either the job was given to another worker and is gone, or `rescue` will find it.
        with suppress(ConnectorException):
            await super().finish_job(job, status, delete_job)
        self._in_hand.discard(job.id)

    async def update_heartbeat(self, worker_id: int) -> None:
        with self._tolerated():
            await super().update_heartbeat(worker_id)

    async def beat(self) -> None:
        for worker_id in list(self._workers):
            await self.update_heartbeat(worker_id)

    async def defer_periodic_job(self, job: Job, periodic_id: str, defer_timestamp: int) -> int | None:
        with self._tolerated():
            return await super().defer_periodic_job(job, periodic_id, defer_timestamp)
        return None

    async def listen_for_jobs(self, **options: Any) -> None:
        while True:
            with self._tolerated():
                await super().listen_for_jobs(**options)
            await asyncio.sleep(_PAUSE_SECONDS)

    async def rescue(self) -> None:
        """Requeues the jobs of silent workers, and our own whose start or end was lost on the wire."""
        with self._tolerated():
            stranded = {
                job.id for job in await self.get_stalled_jobs(seconds_since_heartbeat=STALLED_SECONDS)
            }
            doing = await self.list_jobs_async(status=Status.DOING.value)
            suspects = {job.id for job in doing if job.worker_id in self._workers} - self._in_hand
            # Seen twice, because a job that is just starting or ending looks the same.
            stranded |= suspects & self._suspects
            self._suspects = suspects - stranded
            for job_id in sorted(filter(None, stranded)):
                # Another worker may have requeued it first.
                with suppress(ConnectorException):
                    await self.retry_job_by_id_async(job_id, datetime.now(UTC))
            if stranded:
                log.warning("stranded jobs requeued", jobs=len(stranded))

    @contextmanager
    def _tolerated(self) -> Iterator[None]:
        try:
            yield
        except ConnectorException as error:
            if isinstance(error.__cause__, ForeignKeyViolation):
                raise  # This worker was silent for so long that it was struck off, and must register again.
            if not self._failing:
                log.warning("job queue unavailable", exc_info=error.__cause__)
            self._failing = True
        else:
            if self._failing:
                log.info("job queue available")
            self._failing = False
