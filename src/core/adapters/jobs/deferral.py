"""Puts jobs into Procrastinate's tables, inside the transaction that made them."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from core.ports import Job, JobKind
from core.store.database import Tx

TASK = "advance"

_HORIZON = timedelta(seconds=30)  # The sweep finds what is due later.

# A lock's jobs run in the order they were deferred, so one scheduled for later would hold up an urgent
# one. Hence a lock keeps only its earliest waiting job, which asks for another if it comes too soon.
_DEFER = sa.text("""
    WITH wanted AS (
        SELECT kind, key, at, kind || ':' || key AS lock
        FROM unnest(CAST(:kinds AS text[]), CAST(:keys AS bigint[]), CAST(:times AS timestamptz[]))
            AS given (kind, key, at)
    ), overtaken AS (
        DELETE FROM procrastinate_jobs WHERE id = ANY(ARRAY(
            SELECT job.id FROM procrastinate_jobs job JOIN wanted USING (lock)
            WHERE job.status = 'todo' AND job.scheduled_at > wanted.at
            FOR UPDATE OF job SKIP LOCKED
        ))
    )
    SELECT procrastinate_defer_jobs_v1(ARRAY(
        SELECT CAST(
            (kind, :task, 0, lock, NULL, jsonb_build_object('key', key), CASE WHEN at > :now THEN at END)
            AS procrastinate_job_to_defer_v1
        )
        FROM wanted
        WHERE NOT EXISTS (
            SELECT FROM procrastinate_jobs job
            WHERE job.lock = wanted.lock
                AND job.status = 'todo'
                AND (job.scheduled_at IS NULL OR job.scheduled_at <= wanted.at)
        )
    ))
""")
_LOCKS_IN_USE = sa.text("SELECT lock FROM procrastinate_jobs WHERE status IN ('todo', 'doing')")


@dataclass(slots=True)
class Errand:
    """A turn's offer to send its own reply, which saves a job. If it dies first, the sweep finds the row."""

    contact_id: int
    taken: bool = False


errand: ContextVar[Errand | None] = ContextVar("errand", default=None)


class DeferredJobs:
    def __init__(self, clock: Callable[[], datetime]) -> None:
        self._clock = clock

    def stage(self, connection: sa.Connection, jobs: Sequence[Job]) -> None:
        now, offer = self._clock(), errand.get()
        earliest: dict[tuple[JobKind, int], datetime] = {}
        for job in jobs:
            if offer and job.kind is JobKind.SEND and job.key == offer.contact_id:
                offer.taken = True
            elif job.at - now < _HORIZON:
                earliest[job.kind, job.key] = min(job.at, earliest.get((job.kind, job.key), job.at))
        if earliest:
            kinds, keys = [kind.value for kind, _ in earliest], [key for _, key in earliest]
            times = list(earliest.values())
            connection.execute(
                _DEFER, {"task": TASK, "now": now, "kinds": kinds, "keys": keys, "times": times}
            )

    def release(self, jobs: Sequence[Job]) -> None:
        """The commit itself is what the workers see."""


def defer_orphans(tx: Tx, due: Sequence[Job]) -> None:
    """Gives a job to each due row that has none."""
    in_use = set(tx.execute(_LOCKS_IN_USE).scalars())
    tx.jobs.extend(job for job in due if f"{job.kind}:{job.key}" not in in_use)
