"""Plays one fixture through the real inbox, use case, graph and outbox."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from core.application.errands.actions import perform
from core.application.messaging.delivery import deliver
from core.application.process_message import ProcessMessageUseCase
from core.application.replay.people import OUR_TOOLS
from core.application.services import Services
from core.application.turn.draft import Turn
from core.application.turn_graph import run_graph
from core.domain.errors import BalcaoError
from core.domain.identity import Identity
from core.domain.messages import API_CHANNEL
from core.evals.actors import Actors
from core.evals.comparison import Difference, differences, shown, tone_differences
from core.evals.doubles import InjectedFault, ScriptedModel, ScriptedTools
from core.evals.engines import ReplayEngine
from core.evals.fixture import ConversationFixture
from core.evals.observation import Observed, Observer
from core.evals.report import StepReport
from core.evals.steps import Step
from core.evals.virtual import VirtualClock, run_due_work
from core.store import rows

# Three supersedes or three crashes end by themselves; a turn that needs more than this never will.
_MAX_ROUNDS = 10


async def play(
    services: Services,
    clock: VirtualClock,
    fixture: ConversationFixture,
    *,
    phone: str,
    name: str | None = None,
    engine: ReplayEngine = ReplayEngine.SCRIPTED,
    channel: str = API_CHANNEL,
) -> list[StepReport]:
    """`name` is the WhatsApp profile name. The conversation starts at the clock's present time.

    The world's `now`, `settings`, `knowledge` and `channel` are for whoever opens the services to apply.
    A step's `settings`, `knowledge` and `notice` change the business for every contact, and stay.
    """
    shift = clock.now - fixture.world.now
    actors = Actors(services, fixture.instance, channel, Identity(phone, profile_name=name), shift)
    await actors.enter(fixture.world)
    observer = Observer(actors.contact_id)
    await services.database.read(observer.look)
    reports = []
    for number, step in enumerate(fixture.turns, 1):
        take = _Take(actors, clock, step, engine)
        await take.run(step.at + shift if step.at else clock.now + (step.wait or timedelta(0)))
        observed = await services.database.read(observer.look)
        observed.facts["llm_calls"] = take.model_calls(observed)
        found = list(take.faults(observed))
        if step.expect:
            found += differences(step.expect, observed, engine)
        if fixture.tone and step.tone and (step.expect is None or step.expect.tone):
            found += tone_differences(observed)
        reports.append(StepReport(number, clock.now, step, observed, found))
    return reports


class _Take:
    """One step, on services whose model and tools are the ones that the step asks for."""

    def __init__(self, actors: Actors, clock: VirtualClock, step: Step, engine: ReplayEngine) -> None:
        self._actors, self._clock, self._step, self._engine = actors, clock, step, engine
        self._interruptions = deque(step.interrupt)
        self._problems: list[Difference] = []
        self.script = ScriptedModel(step.llm if engine is ReplayEngine.SCRIPTED else ())
        model = actors.services.model
        if engine is ReplayEngine.LOCAL or (engine is ReplayEngine.SCRIPTED and step.engine == "local"):
            model = None
        elif engine is ReplayEngine.SCRIPTED or "model" in step.fail:
            model = self.script
        self._tools = ScriptedTools(step, runs_their_tools=engine is ReplayEngine.LLM)
        self._services = replace(actors.services, model=model, tool_runner=self._tools)

    async def run(self, start: datetime) -> None:
        step = self._step
        if start > self._clock.now:
            await self._answer(until=start)
            self._clock.now = max(self._clock.now, start)
            await run_due_work(self._services)
        try:
            await self._actors.prepare(step)
            await self._actors.act(step)
            if step.redeliver:
                await self._actors.deliver_last_burst()
        except BalcaoError as error:
            self._problems.append(Difference("step", "it to be accepted", shown(str(error))))
        if step.answer_later:
            await deliver(self._services, self._actors.contact_id)
        else:
            await self._answer(until=None)
            await self._actors.assign()

    def model_calls(self, observed: Observed) -> int:
        """A repair that is not scripted counts as a model that did not answer, and not as a call."""
        unanswered = sum(bool(call.get("repair") and call.get("failure")) for call in observed.calls)
        return self.script.calls - min(unanswered, max(0, self.script.calls - len(self._step.llm)))

    def faults(self, observed: Observed) -> Iterator[Difference]:
        """What fails a step whatever it expects."""
        yield from dict.fromkeys([*self._problems, *self._tools.problems])
        known = {
            "model",
            "turn",
            *OUR_TOOLS,
            *(topic.name for topic in self._services.catalog[self._actors.instance].instance.errands),
            *(t.name for a in self._services.agents.values() for t in a.tools),
        }
        # A model may call a tool that does not exist, and that call fails.
        called = {call.tool for reply in self._step.llm for call in reply.calls}
        for name in sorted({*(set(self._step.fail) - called), *self._step.tool_results} - known):
            yield Difference("tools", f"one of {', '.join(sorted(known))}", name)
        if self._interruptions:
            yield Difference("interrupt", "a turn to interrupt", "none")
        if "model" in self._step.fail:
            return
        scripted, calls = len(self._step.llm), self.model_calls(observed)
        if self._engine is ReplayEngine.SCRIPTED and calls != scripted:
            why = f"unused: {shown(self.script.unused[0].text)}" if calls < scripted else "a reply is missing"
            yield Difference("llm", f"{scripted} model call(s)", f"{calls} ({why})")
        if self._engine is ReplayEngine.LLM:
            # The local engine steps in unseen, and must not earn the model a pass.
            for cause in dict.fromkeys(call["failure"] for call in observed.calls if "failure" in call):
                yield Difference("model", "a usable answer", f"{cause}, so the local engine answered")

    async def _answer(self, until: datetime | None) -> None:
        """Runs the contact's turns and sends, moving the clock to each as it falls due."""
        services, contact_id = self._services, self._actors.contact_id
        for _ in range(_MAX_ROUNDS + len(self._step.interrupt)):
            await perform(services, contact_id)
            await deliver(services, contact_id)
            due_at = (await services.database.read(rows.contacts.get, contact_id)).due_at
            if due_at is None or (until and due_at > until):
                return
            self._clock.now += max(due_at - self._clock.now, timedelta(0))
            await ProcessMessageUseCase(services, self._graph).execute(contact_id)
        self._problems.append(Difference("turn", "it to finish", "a turn that never commits"))

    async def _graph(self, turn: Turn, services: Services) -> None:
        if "turn" in self._step.fail:
            raise InjectedFault
        if turn.queued and services.model is self.script and not self.script.unused:
            # A queued call that is not scripted counts as a model that did not answer.
            services = replace(services, model=None)
        try:
            await run_graph(turn, services)
            if self._interruptions:
                await self._actors.act(self._interruptions.popleft())
        except Exception as error:
            self._problems.append(Difference("turn", "no crash", f"{type(error).__name__}: {error}"))
            raise
