"""Transactions. The work is blocking code run in a thread, which costs less than an async driver."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from contextvars import Context, copy_context
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeAlias, TypeVar

import sqlalchemy as sa
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import DBAPIError, IntegrityError

from core.domain.observations import Observation
from core.domain.records import Contact, Handoff, Session
from core.ports import Change, ChangeKind, Job, JobKind, JobQueue, LiveChanges, Observer
from core.store.group_commit import GroupCommit, Spoiled
from core.store.ledger import Ledger, Mark
from core.store.postgres import postgres_engine
from core.store.prepared import Prepared

_T = TypeVar("_T")
_P = ParamSpec("_P")
Row: TypeAlias = sa.Row[*tuple[Any, ...]]

_POSTGRES_WRITERS = 8
_SQLITE_BACKGROUND = 16
_READERS = 4
_TRIES = 4
_BUSY_SECONDS = 15
_FLUSH_PAUSE = 0.25
_DEADLOCK = "40P01"


def utc_now() -> datetime:
    return datetime.now(UTC)


@dataclass(slots=True)
class Tx:
    """One transaction, and what should happen once it has committed."""

    connection: sa.Connection
    cursor: DBAPICursor
    now: datetime
    jobs: list[Job] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    observations: list[Observation] = field(default_factory=list)
    marks: list[tuple[str, Mark]] = field(default_factory=list)  # Each with the key of its hash.

    def execute(self, statement: sa.Executable, /, **parameters: Any) -> sa.CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, parameters)

    def run(self, statement: Prepared, /, **parameters: Any) -> Sequence[Sequence[Any]]:
        dialect = self.connection.dialect
        try:
            return statement.run(self.cursor, dialect, parameters)
        except dialect.loaded_dbapi.Error as error:
            # The same error that `execute` would raise.
            if gone := dialect.is_disconnect(error, self.connection.connection, self.cursor):
                self.connection.invalidate(error)
                self.connection.engine.dispose()  # The pool's other connections are as stale.
            base = dialect.loaded_dbapi.Error
            raise DBAPIError.instance(
                None, None, error, base, connection_invalidated=gone, dialect=dialect
            ) from error

    def wake(self, kind: JobKind, key: int, at: datetime | None = None) -> None:
        self.jobs.append(Job(kind, key, at or self.now))

    def announce(self, kind: ChangeKind, about: Contact | Session | Handoff, session_id: int) -> None:
        contact_id = about.id if isinstance(about, Contact) else about.contact_id
        self.changes.append(Change(about.instance, kind, contact_id, session_id, about.simulated))


class _Call(NamedTuple):
    work: Callable[[Tx], Any]
    context: Context  # The caller's, because the job queue reads it when staging.


def create_engine(url: str) -> sa.Engine:
    # Parameters are customers' text, which must stay out of logs and error messages.
    if not url.startswith("sqlite"):
        return postgres_engine(url, _POSTGRES_WRITERS + _READERS)
    engine = sa.create_engine(
        url, hide_parameters=True, connect_args={"isolation_level": None, "timeout": _BUSY_SECONDS}
    )

    @sa.event.listens_for(engine, "do_connect")
    def create_privately(*_: object) -> None:
        # SQLite would let anyone read it. Its log takes the same mode, and it reports a bad path itself.
        with suppress(OSError):
            Path(engine.url.database or "").touch(0o600, exist_ok=False)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


class Database:
    def __init__(self, engine: sa.Engine, clock: Callable[[], datetime] = utc_now) -> None:
        self.engine = engine
        self.clock = clock
        self.jobs: JobQueue | None = None
        self.live: LiveChanges | None = None
        self.observer: Observer | None = None
        self.ledger: Ledger | None = None
        self.is_sqlite = engine.dialect.name == "sqlite"
        writers = 1 if self.is_sqlite else _POSTGRES_WRITERS
        self._writers = ThreadPoolExecutor(writers, "balcao-write")
        self._readers = ThreadPoolExecutor(_READERS, "balcao-read")
        self._group = GroupCommit(self._writers, self._transact) if self.is_sqlite else None
        self._background = asyncio.Semaphore(_SQLITE_BACKGROUND if self.is_sqlite else writers // 2)

    async def write(
        self, work: Callable[Concatenate[Tx, _P], _T], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Runs `work(tx, *args)` and commits. It may run again, so it must only touch `tx`."""
        call = _Call(lambda tx: work(tx, *args, **kwargs), copy_context())
        result: _T
        result, tx = await asyncio.wrap_future(
            self._group.submit(call) if self._group else self._writers.submit(self._alone, call, True)
        )
        if tx.jobs and self.jobs:
            self.jobs.release(tx.jobs)
        if tx.changes and self.live:
            self.live.publish(tx.changes)
        self.observe(*tx.observations)
        return result

    def observe(self, *observations: Observation) -> None:
        if self.observer:
            for observation in observations:
                self.observer.record(observation)

    async def write_behind(
        self, work: Callable[Concatenate[Tx, _P], _T], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """For turns and sends. Few wait for the database at once, so a backlog never delays a webhook."""
        async with self._background:
            return await self.write(work, *args, **kwargs)

    async def read(
        self, work: Callable[Concatenate[Tx, _P], _T], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        call = _Call(lambda tx: work(tx, *args, **kwargs), copy_context())
        result: _T
        result, _ = await asyncio.wrap_future(self._readers.submit(self._alone, call, False))
        return result

    async def flush_log(self, patience: float = 0) -> bool:
        """Empties SQLite's write-ahead log, where erased rows linger. False while a backup still reads it."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + patience
        while self.is_sqlite and not await loop.run_in_executor(self._writers, self._checkpoint):
            if loop.time() >= deadline:
                return False
            await asyncio.sleep(_FLUSH_PAUSE)
        return True

    def _checkpoint(self) -> bool:
        with self.engine.connect() as connection:
            # No write gets in while it waits for readers, so it gives up at once.
            connection.exec_driver_sql("PRAGMA busy_timeout = 25")
            try:
                return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")

    def close(self) -> None:
        self._writers.shutdown()
        self._readers.shutdown()
        self.engine.dispose()

    def _alone(self, call: _Call, writing: bool) -> tuple[Any, Tx]:
        return self._transact([call], writing)[0]

    def _transact(self, calls: Sequence[_Call], writing: bool = True) -> list[tuple[Any, Tx]]:
        tries = 0
        while True:
            tries += 1
            with self.engine.connect() as connection, closing(connection.connection.cursor()) as cursor:
                if self.is_sqlite:
                    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
                else:
                    connection.begin()
                try:
                    done = [
                        c.context.run(self._perform, c, Tx(connection, cursor, self.clock())) for c in calls
                    ]
                except Exception as error:
                    if len(calls) > 1:
                        raise Spoiled from None
                    if tries < _TRIES and isinstance(error, DBAPIError) and _lost_a_race(error):
                        continue
                    raise
                # Outside the retry: a commit that failed on the wire may still have happened.
                connection.commit()
                if self.ledger and (marks := [mark for _, tx in done for mark in tx.marks]):
                    self.ledger.append(marks[0][0], [mark for _, mark in marks])
                return done

    def _perform(self, call: _Call, tx: Tx) -> tuple[Any, Tx]:
        result = call.work(tx)
        if tx.jobs and self.jobs:
            self.jobs.stage(tx.connection, tx.jobs)
        return result, tx


def _lost_a_race(error: DBAPIError) -> bool:
    deadlock = getattr(error.orig, "sqlstate", None) == _DEADLOCK
    return deadlock or error.connection_invalidated or isinstance(error, IntegrityError)
