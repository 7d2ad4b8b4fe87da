"""What a person on call sees. That a real server's log holds no text or secret is an end-to-end test."""

import json
import subprocess
import sys
from dataclasses import replace

from prometheus_client.parser import text_string_to_metric_families

from tests.e2e.business import BILL_REQUEST, channel_settings, garage
from tests.e2e.in_process import serving
from tests.e2e.site import open_site
from tests.support.live import write_instance

LOGGING = """
import logging, structlog, warnings
from core.adapters.logs import configure_logging

configure_logging("info")
secret = "jabuti" + "caba"
structlog.get_logger().debug("too fine")
logging.getLogger("library").info("request body: %s", secret)
try:
    raise KeyError(secret)
except KeyError:
    structlog.get_logger().exception("turn failed", contact=7)
    logging.getLogger("library").exception("it broke")
warnings.warn("C is going", FutureWarning)
"""


def test_each_log_line_is_json_and_an_error_shows_its_type_and_frames_but_not_its_words():
    printed = subprocess.run([sys.executable, "-c", LOGGING], capture_output=True, text=True, check=True)
    ours, theirs, warning = map(json.loads, printed.stderr.splitlines())
    assert (ours["event"], ours["contact"], theirs["event"]) == ("turn failed", 7, "it broke")
    assert "C is going" in warning["event"]
    for line in (ours, theirs):
        assert (line["level"], line["error"], len(line["traceback"])) == ("error", "builtins.KeyError", 1)
        assert line["timestamp"].endswith("Z")
    assert "jabuticaba" not in printed.stderr


async def scrape(site):
    """Each sample by its name and its labels' values, without the instance's."""
    async with site.http.get(f"{site.url}/metrics") as answer:
        families = list(text_string_to_metric_families(await answer.text()))
    return {
        " ".join(
            [sample.name, *(v for k, v in sorted(sample.labels.items()) if k != "instance_id")]
        ): sample.value
        for family in families
        for sample in family.samples
    }


async def test_the_metrics_count_what_happened_and_outlive_a_restart(database_url, tmp_path):
    async with open_site() as site:
        write_instance(tmp_path, "oficina", garage(channel_settings(site.gateways)))
        env = {"BALCAO_DATABASE_URL": database_url}
        async with serving(site, tmp_path, env | site.model.env):
            async with site.http.get(f"{site.url}/metrics", headers={"Authorization": ""}) as answer:
                assert answer.status == 401
            assert set((await scrape(site)).values()) == {0}

            asking, unlucky, queued, unreached = site.customers(4)
            await asking.ask("tenho uma dúvida")
            site.model.fail_next("auth")
            await unlucky.ask("oi")
            await queued.queue_up()
            unreached.fail_sends("permanent")
            message = await unreached.say(BILL_REQUEST)
            await unreached.settled()
            assert await unreached.gateway.post(site.url, "oficina", replace(message, headers={})) == 401
            before = await scrape(site)
        async with serving(site, tmp_path, env):
            after = await scrape(site)

    expected = {
        "balcao_turns_total llm none": 1,
        "balcao_turns_total local none": 1,
        "balcao_turns_total none human-request": 1,
        "balcao_turns_total none none": 1,
        "balcao_turn_seconds_count": 4,
        "balcao_fallbacks_total": 1,
        "balcao_handoffs_total pedido_cliente": 1,
        "balcao_sends_total meta sent": 3,
        "balcao_sends_total meta failed": 1,
        "balcao_webhooks_total meta 200": 4,
        "balcao_webhooks_total meta 401": 1,
        "balcao_webhook_seconds_bucket +Inf": 5,
        "balcao_queue_handoffs pending": 1,
        "balcao_undelivered_messages failed": 1,
        "balcao_inbox_conversations": 0,
        "balcao_outbox_messages": 0,
        "balcao_alerts model": 1,
    }
    for figures in (before, after):
        assert {name: figures.get(name) for name in expected} == expected
    assert after["balcao_tokens_total input"] > after["balcao_tokens_total output"] > 0
    assert after["balcao_queue_oldest_seconds pending"] > before["balcao_queue_oldest_seconds pending"] > 0
