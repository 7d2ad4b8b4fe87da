import json
import time
from dataclasses import replace

import pytest

from core.adapters.gateways.chatwoot import ChatwootGateway
from core.domain.messages import DeskChange, DeskState, Ignored, Kind, Outgoing, Remedy, Status
from core.ports import SendFailed, WebhookRequest


@pytest.fixture
async def chatwoot(connect):
    return await connect("chatwoot", teams={"comercial": 4})


@pytest.mark.parametrize(("age", "accepted"), [(0, True), (300, True), (301, False), (-301, False)])
async def test_the_signature_covers_the_time_and_expires(connect, age, accepted):
    settings = (await connect("chatwoot", webhook_secret="segredo-de-teste")).gateway.settings
    headers = {
        "x-chatwoot-timestamp": "1798200000",
        "x-chatwoot-signature": "sha256=6af37e214e0dc6cb3f4019b89e96ee459456e7fc8205fa418807be34f6359859",
    }
    gateway = ChatwootGateway(settings, None, now=lambda: 1798200000 + age)
    assert gateway.verify(WebhookRequest(b'{"event":"message_created","id":1}', headers)) is accepted


async def test_an_old_call_cannot_be_given_a_new_time(chatwoot):
    request = chatwoot.vendor.signed({}, stamp=1000).request("loja")
    headers = {**request.headers, "x-chatwoot-timestamp": str(int(time.time()))}
    assert not chatwoot.gateway.verify(replace(request, headers=headers))


@pytest.mark.parametrize("allowed", [False, True])
async def test_a_secret_in_the_url_counts_only_when_asked_for(connect, allowed):
    gateway = (await connect("chatwoot", secret_in_url=allowed)).gateway
    assert gateway.verify(WebhookRequest(b"{}", query="secret=segredo-do-robo")) is allowed
    assert not gateway.verify(WebhookRequest(b"{}", query="secret=outro"))
    assert ("warning" in [finding.level for finding in await gateway.check()]) is allowed


@pytest.mark.parametrize(("status", "with_person"), [("pending", False), ("open", True), ("snoozed", True)])
async def test_a_message_says_whether_a_person_has_the_conversation(chatwoot, status, with_person):
    chatwoot.vendor.conversation(chatwoot.phone).status = status
    assert chatwoot.event(chatwoot.vendor.inbound(chatwoot.phone, "oi")).with_person is with_person


@pytest.mark.parametrize(("agent", "maybe_ours"), [("Marta", False), (None, True)])
async def test_a_reply_from_the_dashboard_or_the_phone_is_an_echo_while_still_pending(
    chatwoot, agent, maybe_ours
):
    echo = chatwoot.event(chatwoot.vendor.echo(chatwoot.phone, "Oi", agent=agent))
    assert (echo.author_name, echo.maybe_ours) == (agent, maybe_ours)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"sender": {"id": 1, "type": "agent_bot"}}, "bot_message"),
        ({"private": True}, "private_note"),
        ({"message_type": "template", "sender": None}, "automation"),
        ({"message_type": 2, "sender": None}, "automation"),
        ({"sender": None, "content_attributes": {"automation_rule_id": 3}}, "automation"),
        ({"additional_attributes": {"campaign_id": 3}}, "automation"),
        ({"account": {"id": 8}}, "other_account"),
        ({"event": "conversation_updated"}, "other_event"),
        ({"event": "message_updated"}, "other_status"),
        ({"message_type": "incoming", "sender": {"id": 1, "blocked": True}}, "blocked"),
        ({"message_type": "incoming", "sender": {"id": 1, "identifier": "1-2@g.us"}}, "group"),
    ],
)
async def test_what_is_no_person_talking_to_us_is_ignored(chatwoot, fields, reason):
    payload = json.loads(chatwoot.vendor.echo(chatwoot.phone, "Oi").body)
    assert chatwoot.event(chatwoot.vendor.signed(payload | fields)) == Ignored(reason)


@pytest.mark.parametrize(
    "contact", [{"phone_number": None}, {"phone_number": "+100000000001", "identifier": "100000000001@lid"}]
)
async def test_a_contact_with_no_real_phone_is_known_by_its_id(chatwoot, contact):
    message = chatwoot.event(chatwoot.vendor.inbound(chatwoot.phone, "oi", sender={"id": 9} | contact))
    assert message.sender.aliases == ("chatwoot:7:9",)


@pytest.mark.parametrize(
    ("status", "state"),
    [
        ("open", DeskState.OPENED),
        ("snoozed", DeskState.OPENED),
        ("resolved", DeskState.RESOLVED),
        ("pending", DeskState.RETURNED),
    ],
)
async def test_a_change_of_status_is_a_change_of_hands(chatwoot, status, state):
    message = chatwoot.event(chatwoot.vendor.inbound(chatwoot.phone, "oi"))
    (change,) = set(map(chatwoot.event, chatwoot.vendor.status_events(chatwoot.phone, status)))
    assert change == DeskChange(message.sender, message.address, state, change.external_id)
    assert chatwoot.event(chatwoot.vendor.status_change(chatwoot.phone, status)) != change


async def test_a_status_on_the_latest_message_counts_only_for_that_message(chatwoot):
    payload = json.loads(chatwoot.vendor.echo(chatwoot.phone, "Oi", id=5).body) | {"event": "message_updated"}
    payload["conversation"]["messages"] = [{"id": 5, "status": "read"}]
    assert chatwoot.event(chatwoot.vendor.signed(payload)).status is Status.READ
    assert chatwoot.event(chatwoot.vendor.signed(payload | {"id": 4})) == Ignored("other_status")


@pytest.mark.parametrize(
    ("priority", "name"),
    [(29, "low"), (30, "medium"), (54, "medium"), (55, "high"), (79, "high"), (80, "urgent")],
)
async def test_a_handoff_is_a_note_a_team_a_priority_and_then_an_open_conversation(chatwoot, priority, name):
    await chatwoot.reply("Resumo", kind=Kind.DESK_BRIEFING)
    await chatwoot.reply("", kind=Kind.DESK_OPEN, team="comercial", priority=priority)
    conversation = chatwoot.vendor.conversation(chatwoot.phone)
    assert conversation.commands == ["note", "assignments", "toggle_priority", "toggle_status"]
    assert (conversation.team_id, conversation.priority, conversation.status) == (4, name, "open")
    assert [note.text for note in conversation.notes] == ["Resumo"]


async def test_a_team_with_no_id_leaves_the_assignment_alone(chatwoot):
    await chatwoot.reply("", kind=Kind.DESK_OPEN, team="outra")
    assert chatwoot.vendor.conversation(chatwoot.phone).commands == ["toggle_priority", "toggle_status"]


async def test_a_refused_team_and_priority_do_not_stop_the_handoff(chatwoot, caplog):
    chatwoot.vendor.fail_next("auth", times=2)
    await chatwoot.reply("", kind=Kind.DESK_OPEN, team="comercial")
    assert chatwoot.vendor.conversation(chatwoot.phone).status == "open"
    assert "assignments" in caplog.text


@pytest.mark.parametrize("fault", ["disconnect", "proxy", "retryable"])
@pytest.mark.parametrize(
    ("kind", "status"),
    [
        (Kind.DESK_BRIEFING, "snoozed"),
        (Kind.DESK_OPEN, "open"),
        (Kind.DESK_RESOLVE, "resolved"),
        (Kind.DESK_RETURN, "pending"),
    ],
)
async def test_a_command_in_doubt_is_simply_repeated(chatwoot, fault, kind, status):
    conversation = chatwoot.vendor.conversation(chatwoot.phone)
    conversation.status = "snoozed"
    command = Outgoing("1", str(conversation.id), "Resumo", kind, team="comercial")
    chatwoot.vendor.fail_next(fault)
    with pytest.raises(SendFailed) as failure:
        await chatwoot.gateway.send(command)
    assert failure.value.remedy is Remedy.RETRY
    await chatwoot.gateway.send(command)
    assert conversation.status == status


async def test_the_bot_keeps_quiet_once_a_person_has_opened_the_conversation(chatwoot):
    chatwoot.vendor.conversation(chatwoot.phone).status = "open"
    with pytest.raises(SendFailed, match="uma pessoa assumiu") as failure:
        await chatwoot.reply("Do robô", by_bot=True)
    await chatwoot.reply("De um operador")
    assert failure.value.remedy is Remedy.GIVE_UP
    assert [sent.text for sent in chatwoot.vendor.sent] == ["De um operador"]


@pytest.mark.parametrize(("name", "value"), [("old_release", True), ("inbox_channel", "Channel::TwilioSms")])
async def test_options_are_numbered_unless_the_inbox_is_known_to_show_buttons(chatwoot, name, value):
    setattr(chatwoot.vendor, name, value)
    await chatwoot.reply("Qual?\n1. a\n2. b", question="Qual?", options=("a", "b"), by_bot=True)
    assert [(sent.text, sent.options) for sent in chatwoot.vendor.sent] == [("Qual?\n1. a\n2. b", ())]


async def test_a_deleted_conversation_is_given_up(chatwoot):
    with pytest.raises(SendFailed, match="não existe mais") as failure:
        await chatwoot.gateway.send(Outgoing("1", "404", "oi", by_bot=True))
    assert failure.value.remedy is Remedy.GIVE_UP


async def test_the_inbox_decides_markdown_the_limit_and_the_window(connect, chatwoot):
    other = await connect("chatwoot", markdown=False, text_limit=1600, window=False)
    traits = [(g.takes_markdown, g.text_limit, g.has_window) for g in (chatwoot.gateway, other.gateway)]
    assert traits == [(True, 4096, True), (False, 1600, False)]
