"""JSON logs on standard error. They carry ids, and never a message's text or a secret."""

import logging
import sys
import traceback
from contextlib import suppress
from dataclasses import fields

import structlog
from structlog.typing import EventDict, Processor, WrappedLogger

from core.domain.observations import Observation, SendEnded, TurnTaken

log = structlog.get_logger(__name__)


def log_observation(observation: Observation) -> None:
    """A line for each turn and each failed send. The rest is only counted."""
    if isinstance(observation, TurnTaken):
        log.info("turn", **_values(observation) | {"seconds": round(observation.seconds, 3)})
    elif isinstance(observation, SendEnded) and observation.remedy:
        log.warning("send failed", **_values(observation))


def _values(observation: Observation) -> dict[str, object]:
    return {field.name: getattr(observation, field.name) for field in fields(observation)}


def _frames_only(_: WrappedLogger, __: str, event: EventDict) -> EventDict:
    """An exception's message may quote a customer, so only its type and its frames are logged."""
    info = event.pop("exc_info", None)
    error = sys.exception() if info is True else info[1] if isinstance(info, tuple) else info
    if isinstance(error, BaseException):
        origin = getattr(error, "orig", None) or error
        event["error"] = f"{type(origin).__module__}.{type(origin).__qualname__}"
        for attribute in ("sqlstate", "sqlite_errorname", "strerror"):
            if code := getattr(origin, attribute, None):
                event["code"] = code
        frames = traceback.extract_tb(error.__traceback__)
        event["traceback"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
    return event


class _Stderr:
    """A log that cannot be written, as on a full disk, must not end the work that it reports on."""

    def msg(self, line: str) -> None:
        with suppress(OSError):
            sys.stderr.write(line + "\n")
            sys.stderr.flush()

    debug = info = warning = error = critical = msg


def configure_logging(level: str, *, libraries: bool = True) -> None:
    """Without `libraries`, the standard library's logging is left to the program that embeds us."""
    number = logging.getLevelNamesMapping()[level.upper()]
    shared: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        _frames_only,
    ]
    renderer = structlog.processors.JSONRenderer(ensure_ascii=False)
    structlog.configure(
        processors=[*shared, renderer],
        wrapper_class=structlog.make_filtering_bound_logger(number),
        logger_factory=lambda *_: _Stderr(),
    )
    if not libraries:
        return
    handler = logging.StreamHandler()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(renderer, foreign_pre_chain=shared))
    # Below warnings, libraries log request bodies and addresses.
    logging.basicConfig(level=max(number, logging.WARNING), handlers=[handler], force=True)
    logging.captureWarnings(True)  # Or a library's warning would be a line that is not JSON.
