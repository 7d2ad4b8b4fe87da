"""A business's segments, topics, exclusions, urgencies and notices, as candidates for the one matcher."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from core.domain.instance import Instance, Topic
from core.domain.memory import Option
from core.domain.records import Notice
from core.domain.text import spoken
from core.language.likeness import Likeness
from core.language.matching import Matcher, subject_entry
from core.language.reader import read

Subjects = tuple[tuple[Option, tuple[str, ...]], ...]  # Each with the owner's words for it.


def subjects_of(instance: Instance, notices: Sequence[Notice] = ()) -> Subjects:
    found: list[tuple[Option, Sequence[str]]] = []
    counting = Counter(f.name for s in instance.segments.values() for f in s.fields if f.type == "number")
    for name, segment in instance.segments.items():
        option = segment_option(instance, name)
        # What several forms count tells none of them apart, whoever's examples happen to name it.
        shared = [spoken(field.name) for field in segment.fields if counting[field.name] > 1]
        found.append((option, [option.label, segment.description, *segment.examples, *shared]))
    for topic in instance.topics:
        option = topic_option(topic)
        found.append((option, [topic.description, *(topic.examples or [option.label])]))
    for item in instance.out_of_scope:
        option = Option(kind="decline", key=item.service, label=item.service[0].upper() + item.service[1:])
        found.append((option, [item.service, *item.examples]))
    for number, urgency in enumerate(instance.urgent):
        found.append((Option(kind="urgent", key=str(number), label="É uma urgência"), urgency.examples))
    for notice in notices:
        label = spoken(notice.examples[0])
        found.append((Option(kind="notice", key=str(notice.id), label=label), notice.examples))
    return tuple((option, tuple(filter(None, texts))) for option, texts in found)


def segment_option(instance: Instance, name: str) -> Option:
    return Option(kind="segment", key=name, label=instance.label_of(name))


def topic_option(topic: Topic) -> Option:
    return Option(kind="topic", key=topic.name, label=spoken(topic.name))


def matcher_for(subjects: Subjects) -> Matcher[Option]:
    likeness = Likeness([subject_entry(option.kind, texts) for option, texts in subjects])
    return Matcher([option for option, _ in subjects], likeness, "subjects")


def confusable(instance: Instance) -> Iterator[tuple[str, str]]:
    """Pairs of segments where, with one example held out at a time, most of either's go to the other."""
    segments = [subject for subject in subjects_of(instance) if subject[0].kind == "segment"]
    strays: dict[tuple[str, str], float] = {}
    for option, _ in segments:
        examples = instance.segments[option.key].examples[:8]
        for example in examples:
            rest = tuple(
                (other, tuple(t for t in texts if other != option or t != example) or (option.label,))
                for other, texts in segments
            )
            match = matcher_for(rest).match(read([example]))
            for other in (other for other in match.likely[:1] if other != option):
                strays[option.key, other.key] = strays.get((option.key, other.key), 0) + 1 / len(examples)
    for one, another in combinations(instance.segments, 2):
        if strays.get((one, another), 0) + strays.get((another, one), 0) >= 1:
            yield one, another
