"""The 74 sample envelopes of the pywa project, posted to the running product."""

import json

from structlog.testing import capture_logs

from core.domain.messages import Author, Direction, Status
from core.store import journal, rows, tables
from core.store.ledger import Fact
from tests.e2e.business import garage
from tests.e2e.in_process import serving
from tests.e2e.site import ON_THE_SHARED_LOOP, Customer, open_site
from tests.integration.adapters.gateways.test_meta_samples import EXPECTED, IGNORED_FILES
from tests.support.live import write_instance
from tests.support.standins.gateway import seconds

pytestmark = ON_THE_SHARED_LOOP

# These are about an earlier message, so the test has that conversation first.
FOLLOWING = ("reaction", "revoke")


def samples(folder):
    for path in sorted(folder.glob("*.json")):
        for case, envelope in json.loads(path.read_bytes()).items():
            reason = IGNORED_FILES.get(path.stem)
            yield (
                f"{path.stem}/{case}",
                envelope,
                f"ignored {reason}" if reason else EXPECTED[path.stem][case],
            )


def as_ours(envelope, meta, case):
    """The samples name several numbers and repeat their ids, which would make them duplicates."""
    value = envelope["entry"][0]["changes"][0]["value"]
    value.get("metadata", {})["phone_number_id"] = meta.phone_number_id
    items = [item for key in ("messages", "message_echoes", "statuses") for item in value.get(key, ())]
    for item in items:
        item["id"] = case
        if item.get("type") in ("edit", "revoke"):  # With no original here, it is kept under that one's id.
            item[item["type"]]["original_message_id"] = case
    for echo in value.get("message_echoes", ()):  # An old one would only be history.
        echo["timestamp"] = str(seconds(None))
    return items[0] if items else {}


def kept(tx, external_id):
    message = rows.messages.first(tx, rows.messages.select.where(rows.messages.c.external_id == external_id))
    parked = tx.execute(tables.parked.select().where(tables.parked.c.external_id == external_id)).first()
    if parked:
        return f"receipt {parked.event['status']}"
    if message and message.direction is Direction.INBOUND:
        return f"{message.kind}"
    return (
        message and (message.author, message.status) == (Author.PHONE, Status.SENT) and f"echo {message.kind}"
    )


def marketing_choice(tx):
    facts = set(tx.execute(tables.marks.delete().returning(tables.marks.c.fact)).scalars())
    return "marketing resumed" if Fact.MARKETING_ALLOWED in facts else None


async def test_each_envelope_is_accepted_and_stored_or_ignored_for_its_reason(shared_data, tmp_path):
    found, expected = {}, {}
    async with open_site() as site:
        meta = site.gateways["meta"]
        write_instance(tmp_path, "oficina", garage({"meta": meta.settings}))
        async with serving(site, tmp_path):
            for case, envelope, summary in samples(shared_data / "meta-webhooks"):
                item = as_ours(envelope, meta, case)
                customer = Customer(site, meta, "oficina", item.get("from"))
                if summary.startswith(FOLLOWING) or " is now " in summary:
                    await customer.say("oi")
                with capture_logs() as lines:
                    await customer.post(meta.signed(envelope))
                ignored = [f"ignored {line['reason']}" for line in lines if line["event"] == "ignored"]
                found[case] = "".join(ignored) or await site.services.database.read(kept, case)
                expected[case] = outcome(summary)
                if summary.startswith("state"):
                    found[case] = "state alert" if await site.alerts() else "state fine"
                    await site.services.database.write(journal.dismiss_alert, "oficina", "channel:meta:state")
                if summary.startswith("marketing"):
                    found[case] = await site.services.database.write(marketing_choice)
                if " is now " in summary:
                    moved = Customer(site, meta, "oficina", summary.split()[-1])
                    same = (await moved.session())["id"] == (await customer.session())["id"]
                    found[case] = same and "one contact"
    assert found == expected
    assert len(found) == 74


def outcome(summary):
    first, _, rest = summary.partition(":")[0].partition(" ")
    if first == "echo" and rest in ("revoke", "edit"):
        return "ignored echo_without_words"
    if first in ("ignored", "echo", "receipt", "state", "marketing"):
        return f"{first} {rest.split()[0]}"
    return "one contact" if " is now " in summary else first
