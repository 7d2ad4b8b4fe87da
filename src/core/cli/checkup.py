"""What `balcao doctor` looks at. It changes nothing, and writes to no customer."""

import asyncio
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa
from redis import Redis, RedisError
from sqlalchemy.exc import DBAPIError

from core import bootstrap
from core.adapters.extension import NO_EXTENSION, Extension
from core.adapters.instance_files import instance_paths, read_instance
from core.adapters.llm.chat import OpenAIChat
from core.adapters.llm.transcription import OpenAITranscriber
from core.adapters.settings import Settings
from core.application.business.current import Installed
from core.application.business.importing import Stored
from core.churn.sensitive import objection
from core.cli.instance_checks import file_findings
from core.cli.model_trial import try_model
from core.cli.own_app import extension_of
from core.cli.stored_data import examine_stored
from core.cli.template_checks import template_findings
from core.domain.channels import TemplatedSettings
from core.domain.errors import InvalidInput
from core.domain.instance import Instance
from core.domain.messages import WINDOW
from core.guardrails.tone import MelToneGuard
from core.knowledge.passages import passages_of
from core.knowledge.subjects import confusable
from core.ports import Finding
from core.store import migrate, tables
from core.store.database import create_engine, utc_now

_SHORTEST_TOKEN = 16


async def examine(settings: Settings) -> list[tuple[str, Finding]]:
    database, profiles = await asyncio.to_thread(_database, settings)
    live: dict[str, Stored] = {}
    with suppress(InvalidInput):  # The finding above names it.
        live = await bootstrap.read_stored(settings)
    found = [("settings", finding) for finding in _settings(settings)] + [("database", database)]
    found += [("database", finding) for finding in await asyncio.to_thread(examine_stored, settings)]
    if settings.redis_url:
        found.append(("redis", await asyncio.to_thread(_redis, settings.redis_url)))
    extension = None
    try:
        extension = extension_of(settings)
    except InvalidInput as error:
        found.append(("app", Finding("error", str(error))))
    if extension and settings.app:
        agents = ", ".join(agent.name for agent in extension.agents) or "none"
        found.append(("app", Finding("ok", f"{settings.app} loads; its agents: {agents}")))
    paths = instance_paths(settings.home / "instances")
    if not paths:
        found.append(("instances", Finding("error", f"{settings.home} has none", "run: balcao init .")))
    async with bootstrap.http_session() as http:
        for path in paths:
            try:
                installed = bootstrap.install(
                    read_instance(path, settings.variables), http, settings.public_url
                )
                if extension:
                    extension.check_serves(path.name, installed.instance)
            except InvalidInput as error:
                found.append((path.name, Finding("error", str(error))))
                continue
            stored = live.get(path.name)
            instance = stored.instance(installed) if stored else installed.instance
            findings = [*_instance(installed, instance), *file_findings(installed, path, stored)]
            if extension and extension.model is None and not settings.has_model:
                findings += _idle_agents(instance)
            findings += _churn(installed, profiles.get(path.name, 0))
            found += [(path.name, finding) for finding in findings]
            for name, system in installed.systems.items():
                found.append((f"{path.name}/{name}", await system.check()))
            for channel, gateway in installed.gateways.items():
                findings = await gateway.check()
                if all(finding.level != "error" for finding in findings):
                    findings += await template_findings(instance, channel, gateway)
                found += [(f"{path.name}/{channel}", finding) for finding in findings]
    found += [("model", finding) for finding in await _model(settings, extension or NO_EXTENSION)]
    if settings.transcription_model:
        found += [("transcription", finding) for finding in await OpenAITranscriber(settings.model).check()]
    return found


def _settings(settings: Settings) -> list[Finding]:
    findings = [Finding("ok", f"home is {settings.home}")]
    token = settings.api_token.get_secret_value() if settings.api_token else None
    if token is None:
        findings.append(Finding("ok", "BALCAO_API_TOKEN is not set, so /api/v1 and /metrics are off"))
    elif len(token) < _SHORTEST_TOKEN:
        findings.append(Finding("warning", "BALCAO_API_TOKEN is easy to guess", "use: openssl rand -hex 32"))
    if settings.public_url and not settings.public_url.startswith("https://"):
        findings.append(Finding("warning", "BALCAO_PUBLIC_URL is not https", "put a TLS proxy in front"))
    if settings.distributed and not settings.redis_url:
        message = "without Redis, the console hears late of what other processes do"
        findings.append(Finding("warning", message, "set BALCAO_REDIS_URL"))
    return findings


def _database(settings: Settings) -> tuple[Finding, dict[str, int]]:
    """With how many contacts of each instance hold a churn profile."""
    engine = create_engine(settings.database)
    where = engine.url.render_as_string(hide_password=True)
    if not settings.distributed and not Path(engine.url.database or "").exists():
        return Finding("ok", f"{where} will be created by balcao serve"), {}
    try:
        with engine.connect() as connection:
            if not migrate.is_current(connection):
                return Finding(
                    "warning", f"{where} has another version's schema", "run: balcao db upgrade"
                ), {}
            c = tables.contacts.c
            profiled = sa.select(c.instance, sa.func.count()).where(c.profile.is_not(None))
            counts = connection.execute(profiled.group_by(c.instance))
            return Finding("ok", f"{where} is up to date"), {row[0]: row[1] for row in counts}
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        return Finding(
            "error", f"cannot open {where}: {cause}", "check BALCAO_DATABASE_URL and the server"
        ), {}
    finally:
        engine.dispose()


def _redis(url: str) -> Finding:
    try:
        with Redis.from_url(url, socket_connect_timeout=3, socket_timeout=3) as client:
            client.ping()
    except (RedisError, ValueError) as error:
        return Finding("error", f"does not answer: {error}", "check BALCAO_REDIS_URL and the server")
    return Finding("ok", "answers")


def _instance(installed: Installed, instance: Instance) -> list[Finding]:
    findings = [
        Finding("ok", f"{len(instance.segments)} segments, {len(installed.packages)} knowledge files")
    ]
    if not installed.packages:
        findings.append(Finding("warning", "no knowledge to answer from", "add knowledge/COMPANY_INFO.md"))
    if not installed.gateways:
        findings.append(Finding("warning", "no channel, so no WhatsApp number", "add one under 'channels'"))
    if instance.answer != "everyone":
        findings.append(Finding("ok", f"answer is '{instance.answer}'; everyone else goes to the queue"))
    for one, other in confusable(instance):
        message = f"the examples of {one} and {other} cannot be told apart, so customers will be asked which"
        findings.append(Finding("warning", message, "name in each the things that only it deals with"))
    tone = MelToneGuard()
    if long := [
        package.id for package in installed.packages if any(tone.check(p.text) for p in passages_of(package))
    ]:
        message = f"{', '.join(long)}: long sentences, legalese or many emojis, which are quoted as they are"
        findings.append(Finding("warning", message, "keep each sentence to 15 words"))
    chatwoot = instance.channels.chatwoot
    if (
        chatwoot
        and chatwoot.teams
        and (lost := [t for t in instance.team_names() if t not in chatwoot.teams])
    ):
        message = f"Chatwoot will assign no team to handoffs for {', '.join(map(repr, lost))}"
        findings.append(Finding("warning", message, "add each one's id to channels.chatwoot.teams"))
    gap = max(instance.schedule(team).longest_gap(utc_now()) for team in instance.team_names())
    for channel, gateway in installed.gateways.items():
        settings = gateway.settings
        if (
            gap > WINDOW
            and gateway.has_window
            and not (isinstance(settings, TemplatedSettings) and settings.template)
        ):
            message = (
                f"the hours leave a gap of {gap.total_seconds() / 3600:.0f} hours and {channel} has no "
                "template, so a reply after the 24-hour window waits until the customer writes again"
            )
            findings.append(
                Finding("warning", message, f"set channels.{channel}.template to an approved one")
            )
    return findings


def _idle_agents(instance: Instance) -> list[Finding]:
    return [
        Finding(
            "warning",
            f"with no model, the agent '{segment.agent}' will not run, and {name} only asks its fields",
            "set OPENAI_API_KEY or OPENAI_BASE_URL, or give Balcao(model=...)",
        )
        for name, segment in instance.segments.items()
        if segment.agent
    ]


def _churn(installed: Installed, profiles: int) -> list[Finding]:
    if installed.churn is None:
        message = (
            f"{profiles} contacts hold a profile that no churn model reads, perhaps with documents in it"
        )
        fix = 'clear each with PUT /api/v1/instances/ID/contacts/PHONE and {"profile": null}'
        return [Finding("warning", message, fix)] if profiles else []
    doubtful = [
        feature["name"]
        for feature in installed.churn.describe()["features"]
        if objection(feature["name"], (category["value"] for category in feature["categories"]))
    ]
    message = (
        f"the churn model ranks by {', '.join(doubtful)}: sensitive, or known only after a customer leaves"
    )
    return (
        [Finding("warning", message, "unless that is meant, run balcao churn train again")]
        if doubtful
        else []
    )


async def _model(settings: Settings, extension: Extension) -> list[Finding]:
    async with bootstrap.open_model(settings, extension) as model:
        if model is None:
            return [Finding("ok", "OPENAI_API_KEY is not set, so the local engine answers")]
        described = await model.check() if isinstance(model, OpenAIChat) else []
        return [*described, *await try_model(model)]
