"""What `balcao doctor` says about a model, from GET /models/{id}."""

from datetime import UTC, date, datetime
from urllib.parse import quote

import aiohttp

from core.adapters.gateways.http import Reply, exchange
from core.adapters.llm.failures import Service
from core.ports import Finding, SendFailed


async def check_model(http: aiohttp.ClientSession, service: Service) -> Finding:
    name = f"Model {service.model}"
    address = f"{service.url}/models/{quote(service.model)}"
    headers = {"Authorization": f"Bearer {service.key}"} if service.key else {}
    try:
        reply = await exchange(http, name, "GET", address, timeout=service.timeout, headers=headers)
    except SendFailed:
        fix = f"Check {service.url_setting} and {service.key_setting}, and that the server can be reached."
        return Finding("error", f"{name}: the server did not answer", fix)
    return _finding(reply, name, service)


def _finding(reply: Reply, name: str, service: Service) -> Finding:
    switch = f"Set {service.model_setting} to a current model; see docs/model.md."
    error = reply.json["error"]
    # A restricted key may chat and still lack the scope to read models.
    if reply.status == 401 and "scope" not in error["message"].text:
        return Finding("error", f"{name}: the key was refused", f"Check {service.key_setting}.")
    if error["code"].text == "model_not_found":
        return Finding("error", f"{name} does not exist, was retired or is closed to this key", switch)
    if not (reply.ok and reply.json["id"]):
        fix = f"Some servers do not offer this. If calls fail, check {service.url_setting}."
        return Finding("warning", f"{name}: the server did not describe it (HTTP {reply.status})", fix)
    try:
        shutdown = date.fromisoformat(reply.json["shutdown_date"].text)
    except ValueError:
        return Finding("ok", f"{name} is available, with no shutdown date published")
    if (days := (shutdown - datetime.now(UTC).date()).days) <= 0:
        return Finding("error", f"{name} reached its shutdown date, {shutdown}", switch)
    return Finding("warning", f"{name} shuts down on {shutdown}, in {days} day(s)", switch)
