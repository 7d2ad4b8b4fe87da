"""The results of a replay: a step's, a conversation's and a whole run's."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Literal

from core.domain.states import TURN_SUCCESS_ALARM, TURN_SUCCESS_TARGET
from core.evals.comparison import Difference
from core.evals.engines import ReplayEngine
from core.evals.fixture import ConversationFixture
from core.evals.observation import Observed
from core.evals.steps import Step

LAUNCH_GATE = 0.2  # The largest share of conversations that may fail.


@dataclass(frozen=True)
class StepReport:
    number: int
    at: datetime
    step: Step
    observed: Observed
    differences: list[Difference]

    @property
    def passed(self) -> bool:
        return not self.differences

    @property
    def judged(self) -> bool:
        """A step that only moves the clock is no success."""
        return self.step.expect is not None or not self.passed

    def as_json(self) -> dict[str, Any]:
        return {
            "turn": self.number,
            "at": self.at.isoformat(),
            "passed": self.passed,
            "differences": [asdict(difference) for difference in self.differences],
            "observed": self.observed.facts,
            "messages": [asdict(line) for line in self.observed.lines],
            "calls": self.observed.calls,
            "checks": self.observed.checks,
        }


@dataclass(frozen=True)
class EvalReport:
    fixture: ConversationFixture
    runs: list[list[StepReport]]  # One for each repeat; none when the fixture is not for this engine.
    seconds: float = 0

    @property
    def skipped(self) -> bool:
        return not self.runs

    @property
    def passes(self) -> int:
        return sum(all(step.passed for step in run) for run in self.runs)

    @property
    def passed(self) -> bool:
        return not self.skipped and self.passes == len(self.runs)

    @property
    def status(self) -> Literal["passed", "failed", "skipped"]:
        return "skipped" if self.skipped else "passed" if self.passed else "failed"

    @property
    def steps(self) -> list[StepReport]:
        """Of the first run that failed, or else of the first."""
        failing = (run for run in self.runs if not all(step.passed for step in run))
        return next(failing, self.runs[0] if self.runs else [])

    def as_json(self) -> dict[str, Any]:
        fixture = self.fixture
        return {
            "id": fixture.id,
            "title": fixture.title,
            "instance": fixture.instance,
            "file": fixture.source,
            "status": self.status,
            "runs": len(self.runs),
            "passes": self.passes,
            "seconds": round(self.seconds, 3),
            "turns": [step.as_json() for step in self.steps],
        }


@dataclass(frozen=True)
class EvalSummary:
    engine: ReplayEngine
    repeat: int
    reports: list[EvalReport]

    def count(self, status: str) -> int:
        return sum(report.status == status for report in self.reports)

    @property
    def played(self) -> int:
        return len(self.reports) - self.count("skipped")

    @property
    def pass_k(self) -> float:
        """The share of conversations that passed every one of their runs."""
        return self.count("passed") / max(self.played, 1)

    @property
    def pass_1(self) -> float:
        return sum(report.passes for report in self.reports) / max(self.played * self.repeat, 1)

    @property
    def turn_success(self) -> float:
        judged = [step for step in self._steps if step.judged]
        return sum(step.passed for step in judged) / max(len(judged), 1)

    @property
    def turn_rating(self) -> str:
        if self.turn_success >= TURN_SUCCESS_TARGET:
            return "on target"
        return "alarm" if self.turn_success < TURN_SUCCESS_ALARM else "below target"

    @property
    def gate(self) -> Literal["open", "blocked"] | None:
        """A script says nothing about a launch."""
        if self.engine is ReplayEngine.SCRIPTED:
            return None
        return "open" if self.played and self.count("failed") / self.played <= LAUNCH_GATE else "blocked"

    @property
    def ok(self) -> bool:
        return self.gate == "open" if self.gate else 0 < self.played == self.count("passed")

    @property
    def tokens(self) -> int:
        return sum(step.observed.tokens for step in self._steps)

    @property
    def _steps(self) -> list[StepReport]:
        return [step for report in self.reports for run in report.runs for step in run]

    def as_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "engine": self.engine,
            "repeat": self.repeat,
            "total": len(self.reports),
            **{status: self.count(status) for status in ("passed", "failed", "skipped")},
            **{name: round(getattr(self, name), 4) for name in ("pass_1", "pass_k", "turn_success")},
            "turn_rating": self.turn_rating,
            "launch_gate": self.gate,
            "tokens": self.tokens,
            "fixtures": [report.as_json() for report in self.reports],
        }
