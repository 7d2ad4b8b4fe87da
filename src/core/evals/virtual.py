"""A clock that moves only when told, and a runner that does exactly the work that is due."""

from datetime import UTC, datetime, timedelta

from core.application.jobs import run_job
from core.application.services import Services
from core.application.sweep import sweep


class VirtualClock:
    def __init__(self, now: datetime) -> None:
        self.now = now

    def __call__(self) -> datetime:
        return self.now.astimezone(UTC)

    def advance(self, **duration: float) -> None:
        self.now += timedelta(**duration)


async def run_due_work(services: Services) -> None:
    """Until a sweep finds nothing more to do at the clock's present time."""
    while jobs := await sweep(services):
        before = set(jobs)
        for job in jobs:
            await run_job(services, job.kind, job.key)
        # A send that waits behind another's back-off stays due without being able to run.
        if set(await sweep(services)) == before and all(job.kind in ("send", "paced") for job in jobs):
            return
