import pytest

from core.adapters.instance_files import instance_paths, read_instance
from core.application.business.current import Skills
from core.guardrails.promises import broken_promise
from core.guardrails.tone import MelToneGuard
from core.knowledge.index import quote
from core.knowledge.passages import passages_of
from core.language.reader import read
from core.resources import SAMPLE_INSTANCES, STARTER_INSTANCE

FOLDERS = {
    path.name: read_instance(path, {}) for path in [*instance_paths(SAMPLE_INSTANCES), STARTER_INSTANCE]
}
every_sample = pytest.mark.parametrize("folder", FOLDERS.values(), ids=FOLDERS)


def customer_texts(folder):
    instance = folder.instance
    yield from (quote(passage) for package in folder.packages for passage in passages_of(package))
    yield from (text for topic in instance.topics for text in topic.answer)
    for subject in (*instance.segments.values(), *instance.topics):
        yield from (field.question for field in subject.fields)


@every_sample
def test_everything_a_customer_reads_is_in_the_house_tone(folder):
    texts = [*customer_texts(folder), *folder.instance.canned_replies.values()]
    assert [violation for text in texts for violation in MelToneGuard().check(text)] == []


@every_sample
def test_nothing_the_bot_quotes_is_an_empty_promise(folder):
    assert [text for text in customer_texts(folder) if broken_promise(text, handing_off=False)] == []


@every_sample
def test_passages_are_quoted_whole(folder):
    for package in folder.packages:
        assert all(passage.text in quote(passage) for passage in passages_of(package))


@every_sample
def test_options_fit_a_button(folder):
    segments = folder.instance.segments.values()
    labels = [segment.label for segment in segments]
    labels += [option for segment in segments for field in segment.fields for option in field.options]
    assert max(map(len, labels)) <= 20


@every_sample
def test_topic_examples_find_their_topic_and_segment_examples_find_none(folder):
    matcher = Skills(folder.instance, folder.packages).subjects

    def topic_of(example):
        found = matcher.match(read([example])).sure
        return found.key if found and found.kind == "topic" else None

    for topic in folder.instance.topics:
        assert list(map(topic_of, topic.examples)) == [topic.name] * len(topic.examples)
    for segment in folder.instance.segments.values():
        assert list(filter(topic_of, segment.examples)) == []


@pytest.mark.parametrize("name", ["gogenetic", "goyou"])
def test_the_labs_send_every_health_result_to_a_person(name):
    assert FOLDERS[name].instance.topic("interpretar_resultado").answer == ()


@pytest.mark.parametrize("name", ["gogenetic", "goyou"])
def test_the_labs_have_the_reception_packages(name):
    ids = {package.id for package in FOLDERS[name].packages}
    assert ids > {"COMPANY_INFO", "PORTFOLIO_OVERVIEW", "PORTFOLIO_EXCLUSIONS", "GOGENETIC_YOU"}


@every_sample
def test_no_sample_leaves_the_instruction_gap_open(folder):
    assert folder.instance.strict_handoff
