"""`balcao doctor` on good and bad settings, against the stand-ins."""

from datetime import UTC, datetime, timedelta

import pytest

from core.adapters.settings import Settings
from core.cli.checkup import examine
from tests.e2e.business import KNOWLEDGE, channel_settings, garage
from tests.e2e.site import PUBLIC_URL, open_site
from tests.support.command import balcao
from tests.support.live import TOKEN, free_port, write_instance

WEEKDAYS = {"mon-fri": ["08:00-18:00"]}


@pytest.fixture
async def site(tmp_path):
    async with open_site() as site:
        site.home = tmp_path
        yield site
        assert [sent for gateway in site.gateways.values() for sent in gateway.sent] == []


def environment(site, **changes):
    own = {"BALCAO_HOME": str(site.home), "BALCAO_API_TOKEN": TOKEN, "BALCAO_PUBLIC_URL": PUBLIC_URL}
    return own | site.model.env | changes


async def problems(site, instance, **env):
    write_instance(site.home, "oficina", instance, KNOWLEDGE)
    found = await examine(Settings.model_validate(environment(site, **env)))
    return [(subject, finding) for subject, finding in found if finding.level != "ok"]


async def test_good_settings_pass_and_every_part_is_named(site):
    write_instance(site.home, "oficina", garage(channel_settings(site.gateways)), KNOWLEDGE)
    code, output = await balcao(environment(site), "doctor")
    marks, subjects = zip(*(line.partition(":")[0].split() for line in output.splitlines()), strict=True)
    assert (code, set(marks)) == (0, {"ok"}), output
    assert set(subjects) == {
        "settings",
        "database",
        "oficina",
        "model",
        *(f"oficina/{c}" for c in site.gateways),
    }
    assert not (site.home / "balcao.db").exists()


async def test_bad_settings_exit_1_with_a_fix_for_each_and_no_secret(site):
    channels = channel_settings(site.gateways)
    credentials = {
        "meta": "access_token",
        "evolution": "api_key",
        "twilio": "auth_token",
        "chatwoot": "access_token",
    }
    for channel, key in credentials.items():
        channels[channel][key] = "credencial-errada"
    write_instance(site.home, "oficina", garage(channels), KNOWLEDGE)
    write_instance(site.home, "errada", garage({}, quiet_secnds=1))
    site.model.models.clear()
    code, output = await balcao(environment(site), "doctor")
    errors = {block.partition(":")[0]: block.partition("\nok ")[0] for block in output.split("ERROR ")[1:]}
    fixes = {f"oficina/{channel}": key for channel, key in credentials.items()}
    fixes |= {"model": "BALCAO_LLM_MODEL", "errada": "did you mean 'quiet_seconds'"}
    assert (code, errors.keys()) == (1, fixes.keys()), output
    assert [subject for subject, fix in fixes.items() if fix not in errors[subject]] == [], output
    assert "credencial-errada" not in output


async def test_serve_names_the_file_the_key_and_the_fix_of_a_wrong_instance(site):
    folder = write_instance(site.home, "oficina", garage({}, quiet_secnds=1))
    code, output = await balcao(environment(site), "serve", "--port", str(free_port()))
    assert code == 2
    assert all(part in output for part in (str(folder / "instance.yaml"), "quiet_secnds", "'quiet_seconds'"))
    assert "Traceback" not in output


@pytest.mark.parametrize(
    ("changes", "template", "warned"),
    [
        ({"business_hours": WEEKDAYS}, False, ["meta", "twilio", "chatwoot"]),
        ({"teams": {"comercial": {"business_hours": WEEKDAYS}}}, False, ["meta", "twilio", "chatwoot"]),
        ({"business_hours": WEEKDAYS}, True, []),
        ({"business_hours": {"mon-sun": ["08:00-18:00"]}}, False, []),
    ],
    ids=["a-weekend", "one-teams-weekend", "with-a-template", "only-nights"],
)
async def test_a_gap_over_24_hours_needs_a_template(site, changes, template, warned):
    bare = {name: gateway.settings for name, gateway in site.gateways.items()}
    found = await problems(site, garage(channel_settings(site.gateways) if template else bare, **changes))
    assert [finding.fix.split(".")[1] for _, finding in found] == warned
    assert all(f.level == "warning" and "gap of 62 hours" in f.message for _, f in found)


@pytest.mark.parametrize(("days", "level"), [(20, "warning"), (-1, "error")])
async def test_a_published_shutdown_date_is_reported(site, days, level):
    site.model.models["gpt-6-luna"] = date = str(datetime.now(UTC).date() + timedelta(days=days))
    ((subject, finding),) = await problems(site, garage(channel_settings(site.gateways)))
    assert (subject, finding.level, date in finding.message) == ("model", level, True)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("no_credit", "sem crédito"),
        ("google_key", "OPENAI_API_KEY"),
        ("length", "finish_reason length"),
        ("Bom dia! Tudo bem?", "unreadable"),
        ('{"intencao": "saudar", "resposta": "Oi"}', "saudar"),
    ],
)
async def test_a_real_call_shows_what_describing_the_model_cannot(site, answer, words):
    site.model.fail_next(answer) if answer in site.model.FAULTS else site.model.script.append(answer)
    ((subject, finding),) = await problems(site, garage(channel_settings(site.gateways)))
    assert (subject, finding.level, words in finding.message) == ("model", "error", True)
    assert len(site.model.requests) == 1


async def test_a_server_that_refuses_schemas_is_a_warning(site):
    site.model.refused = {"response_format": "Not supported."}
    ((_, finding),) = await problems(site, garage(channel_settings(site.gateways)))
    assert (finding.level, "Schema" in finding.message) == ("warning", True)


async def test_a_damaged_database_and_a_missing_transcription_model_are_errors(site):
    (site.home / "balcao.db").write_bytes(b"not a database" * 100)
    found = await problems(site, garage(channel_settings(site.gateways)), BALCAO_TRANSCRIPTION_MODEL="surdo")
    assert [(subject, f.level) for subject, f in found] == [("database", "error"), ("transcription", "error")]


async def test_a_team_that_chatwoot_has_no_id_for_is_named(site):
    channels = channel_settings(site.gateways)
    channels["chatwoot"]["teams"] = {"comercail": 4, "atendimento": 2}
    ((_, finding),) = await problems(site, garage(channels))
    assert (finding.level, "'comercial'" in finding.message) == ("warning", True)
