"""The 74 sample envelopes of the pywa project, each read to the event that it should give."""

import json
from collections import defaultdict

from core.domain.messages import (
    ChannelState,
    Echo,
    IdentityChange,
    Ignored,
    InboundMessage,
    MarketingChoice,
    Receipt,
)

IGNORED_FILES = {
    "call_connect": "call",
    "call_permission_update": "call",
    "call_status": "call",
    "call_terminate": "call",
    "template_category_update": "template_update",
    "template_components_update": "template_update",
    "template_quality_update": "template_update",
    "template_status_update": "template_update",
}
# The start of each event's summary.
EXPECTED = {
    "user_marketing_preferences": {
        "resume": "marketing resumed",
        "signup": "marketing resumed",
    },
    "account_update": defaultdict(
        lambda: "ignored account_update",
        dict.fromkeys(("account_disabled", "account_reconnected"), "state fine")
        | {f"account_{what}": "state alert" for what in ("deleted", "restriction", "violation", "offboarded")}
        | {
            f"partner_{what}": "state alert"
            for what in ("app_uninstalled", "removed", "removed_wa_app_disconnection")
        },
    ),
    "callback_button": dict.fromkeys(("button", "quick_reply", "quick_reply_without_context"), "text: title"),
    "callback_selection": dict.fromkeys(("callback", "description"), "text: title"),
    "deleted_message": {"revoke": "revoke of a message"},
    "edited_message": {"image": "edit of a message: Updated image caption"},
    "flow_completion": dict.fromkeys(
        ("completion", "without_flow_token"), "text: comment_text: Comment Text\n"
    ),
    "message": {
        "text": "text: Body Text",
        "image": "image with image/jpeg",
        "media_with_url": "image with image/jpeg",
        "video": "video with video/mp4: caption",
        "document": "document with application/pdf: caption",
        "audio": "audio with audio/ogg",
        "voice": "audio with audio/ogg",
        "static_sticker": "sticker with image/webp",
        "animated_sticker": "sticker with image/webp",
        "reaction": "reaction of a message: 😮",
        "unreaction_empty": "reaction of a message",
        "unreaction_no_emoji": "reaction of a message",
        "current_location": "location: Localização: 12.25089, 43.90539",
        "chosen_location": "location: Localização: Facebook HQ · ",
        "contacts": "contact: Contato: Chandler Bing +1 555-555-5555; Monica",
        "order": "order: Pedido: 3 × HAMBURGER, 2 × ",
        "unsupported": "unsupported",
        "unsupported_with_type": "unsupported",
        "reply": "text: replied text",
        "forwarded": "text: forwarded text",
        "forwarded_many_times": "text: text forwarded many times",
        "interactive_message_with_err": "unsupported",
        "referral": "text: BODY",
    },
    "message_status": {
        **{status: f"receipt {status}" for status in ("sent", "delivered", "read", "played")},
        "failed": "receipt failed Meta: o cliente não pode receber esta mensagem (código 130472).",
        "with_tracker": "receipt sent some data",
        "group": "ignored group",
    },
    "outgoing_message": {
        "text": "echo text: Test message",
        "delete": "echo revoke",
        "edit": "echo edit: Text was",
    },
    "system": {
        "phone_number_change": "972987654321 is now 972912345678",
        "identity_change": "ignored system_notice",
    },
}


def summary(event):
    match event:
        case InboundMessage():
            about = f" with {event.media.mime}" if event.media else " of a message" if event.target_id else ""
            return f"{event.kind}{about}: {event.text}"
        case Echo(maybe_ours=False):
            return f"echo {event.kind}: {event.text}"
        case Receipt():
            return f"receipt {event.status} {event.error or event.ref}"
        case IdentityChange():
            return f"{event.previous.phone} is now {event.current.phone}"
        case ChannelState():
            return "state alert" if event.problem else "state fine"
        case MarketingChoice():
            return "marketing stopped" if event.stopped else "marketing resumed"
        case Ignored():
            return f"ignored {event.reason}"


async def test_each_sample_gives_its_event_or_a_named_reason(connect, shared_data):
    channels, found, expected = {}, {}, {}
    for path in sorted((shared_data / "meta-webhooks").glob("*.json")):
        for case, envelope in json.loads(path.read_bytes()).items():
            number = (
                envelope["entry"][0]["changes"][0]["value"].get("metadata", {}).get("phone_number_id", "1")
            )
            channel = channels[number] = channels.get(number) or await connect("meta", phone_number_id=number)
            reason = IGNORED_FILES.get(path.stem)
            start = expected[path.stem, case] = f"ignored {reason}" if reason else EXPECTED[path.stem][case]
            found[path.stem, case] = summary(channel.event(channel.vendor.signed(envelope)))[: len(start)]
    assert found == expected
    assert len(found) == 74
