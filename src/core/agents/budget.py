"""What of a turn fits in a prompt."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from core.agents.history import conversation
from core.agents.spec import AgentSpec
from core.agents.view import Line, View
from core.domain.knowledge import WHOLE_KNOWLEDGE
from core.domain.memory import Lookup
from core.domain.text import fold
from core.domain.trace import ToolTrace
from core.knowledge.passages import Passage, within
from core.language.acts import FILLER, Reading

MAX_PROMPT = 24_000  # Characters of one request: its messages, its schema and its tools.
OWN_SHARE = 8_000  # Of those, for an engineer's prompt. The rest of one goes on top, and crowds out nothing.
_MOST_CLAUSES = 6
_FOREMOST = 2  # Passages of each ranking that go before the rest of any.
_SHORTEST_LINE = 200
_CUT = " […] "


class _Room(NamedTuple):
    """In characters."""

    knowledge: int
    history: int
    messages: int
    lookups: int  # What an engineer's tools found in earlier turns.
    results: int  # And in this one.


# A prompt gets the first that fits. The rules, the settings and an engineer's own words are never cut.
_ROOMS = (
    _Room(WHOLE_KNOWLEDGE, 12_000, 20_000, 16_000, 20_000),
    _Room(WHOLE_KNOWLEDGE, 6_000, 10_000, 8_000, 17_000),
    _Room(WHOLE_KNOWLEDGE, 3_000, 6_000, 8_000, 17_000),
    _Room(WHOLE_KNOWLEDGE, 1_500, 4_000, 8_000, 17_000),
    _Room(9_000, 1_500, 4_000, 8_000, 17_000),
    _Room(6_000, 1_500, 3_000, 8_000, 17_000),
    _Room(3_000, 1_500, 2_000, 4_000, 12_000),
    _Room(3_000, 1_000, 1_200, 1_000, 8_500),
    _Room(2_500, 600, 1_200, 0, 4_000),
    _Room(2_500, 300, 600, 0, 1_500),
)


def fitted(agent: AgentSpec, view: View) -> View:
    """The view as a model is sent it. It comes masked, or a cut could leave half a document in the clear."""
    wanted: Sequence[Passage] = ()
    for room in _ROOMS:
        if view.knowledge.fits_whole and room.knowledge == WHOLE_KNOWLEDGE:
            passages = view.knowledge.passages
        else:
            wanted = wanted or list(_by_need(view))
            passages = view.knowledge.in_order(within(wanted, room.knowledge))
        shown = replace(_shortened(view, room), passages=passages)
        if size(agent, shown) <= MAX_PROMPT + max(agent.own_size - OWN_SHARE, 0):
            break
    return shown


def size(agent: AgentSpec, view: View) -> int:
    said = [f"{m.content}{getattr(m, 'tool_calls', None) or ''}" for m in conversation(view, agent)]
    tools = [(tool.name, tool.description, tool.parameters) for tool in agent.tools]
    return sum(map(len, [agent.prompt(view), *said, _json([agent.schema(view), tools])]))


def _by_need(view: View) -> Iterator[Passage]:
    """The subject in hand, the best for each thing said, what the model asked for, and then the next best."""
    index, memory = view.knowledge, view.memory
    clauses = view.reading.but(*FILLER)[-_MOST_CLAUSES:]
    now = [index.ranked(Reading([clause])) for clause in clauses]
    # "E o prazo?" names no subject, so the conversation must.
    form = [*memory.requests[-1:], view.instance.label_of(name)] if (name := _segment(view)) else []
    before = [*(line.text for line in view.history[-1:]), *reversed(view.earlier), *form]
    if before and clauses:
        now.append(index.search(" ".join([Reading(clauses).text, *view.earlier[-1:], *form])))
    fetched = {key: index.search(" ".join(view.request_texts[-2:]), key) for key in memory.packages}
    named = {fold(key) for use in view.tools if use.name == "get_packages" for key in use.args.get("ids", ())}
    just_fetched = [ranking for key, ranking in fetched.items() if fold(key) in named]
    yield from filter(None, [index.find(memory.subject)])
    yield from _by_turns([ranking[:_FOREMOST] for ranking in (*now, *just_fetched)])
    yield from _by_turns([index.search(text)[:1] for text in before])
    yield from _by_turns(just_fetched)
    yield from _by_turns([*now, *fetched.values()])
    yield from index.whole


def _segment(view: View) -> str | None:
    return view.segment if view.segment in view.instance.segments else None


def _by_turns(rankings: Sequence[Sequence[Passage]]) -> Iterator[Passage]:
    return filter(None, chain.from_iterable(zip_longest(*rankings)))


def _shortened(view: View, room: _Room) -> View:
    said = "\n".join(view.messages)
    return replace(
        view,
        messages=view.messages if len(said) <= room.messages else (_both_ends(said, room.messages),),
        history=tuple(_last_lines(view.history, room.history))[::-1],
        memory=view.memory.model_copy(update={"lookups": list(_last_lookups(view, room.lookups))[::-1]}),
        tools=tuple(_results(view.tools, room.results)),
    )


def _last_lines(history: Sequence[Line], room: int) -> Iterator[Line]:
    for line in reversed(history):
        if len(line.text) > room < _SHORTEST_LINE:
            return
        yield replace(line, text=_both_ends(line.text, room))
        room -= len(line.text)


def _last_lookups(view: View, room: int) -> Iterator[Lookup]:
    """This turn's are in the conversation already."""
    fresh = [(use.name, use.result) for use in view.tools]
    for found in reversed(view.memory.lookups):
        if (found.tool, {"found": True, **found.result}) not in fresh:
            room -= len(_json(found.result))
            if room >= 0:
                yield found


def _results(uses: Sequence[ToolTrace], room: int) -> list[ToolTrace]:
    """Short ones stay whole, and the long ones share what is left."""
    shown = list(uses)
    for done, at in enumerate(sorted(range(len(uses)), key=lambda n: len(_json(uses[n].result)))):
        share, use = room // (len(uses) - done), uses[at]
        args = use.args if len(_json(use.args)) <= share // 2 else {}
        result = _start_of(use.result, share - len(_json(args)))
        shown[at] = use.model_copy(update={"args": args, "result": result})
        room -= len(_json(args)) + len(_json(result))
    return shown


def _start_of(result: Mapping[str, Any], room: int) -> Mapping[str, Any]:
    text = _json(result)
    if len(text) <= room or not result.get("found"):
        return result
    # Up to a space, since half a figure is another figure.
    return {"found": True, "incompleto": text[: max(room, 0)].rpartition(" ")[0].replace('"', "'") + _CUT}


def _both_ends(text: str, room: int) -> str:
    if len(text) <= room:
        return text
    half = (room - len(_CUT)) // 2
    return text[:half].rsplit(" ", 1)[0] + _CUT + text[-half:].split(" ", 1)[-1]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=dict)
