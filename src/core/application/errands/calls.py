"""A topic's `call` as a tool: the request that it makes, and what may be believed of the response."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import tzinfo
from typing import Any
from urllib.parse import quote

import jmespath
from jmespath.exceptions import JMESPathError

from core.agents.errand.filling import Unfilled, filled, with_contact, written
from core.agents.spec import Tool
from core.application.business.current import Business
from core.domain.calls import CONTACT, PLACEHOLDER, Call, Request, names_in
from core.domain.contact_fields import declared
from core.domain.identity import phone_key
from core.domain.instance import Topic
from core.domain.records import Contact, Session
from core.ports import CallFailed

_NOT_THEIRS = (403, 404, 410)
_OF_SEVERAL = re.compile(r"\[[*?\]]|\[-?\d*:|\*|\bmap\(")  # What reads more than one record.
_OF_EACH = re.compile(r"([\w.]*\[[^\]]*\])\.([\w.]+)")
_ERROR_KEYS = ("error", "errors", "erro", "erros")
_SUCCESS_KEYS = ("ok", "success", "sucesso")


@dataclass(frozen=True)
class Caller:
    """For whom an action runs. It has what a tool reads of a turn."""

    business: Business
    contact: Contact
    session: Session
    key: str


def tool_of(topic: Topic) -> Tool:
    call = topic.call
    assert call is not None

    async def run(caller: Caller, args: Mapping[str, Any]) -> dict[str, Any] | None:
        business, contact = caller.business, caller.contact
        phone = phone_key(contact.phone or "", international=True)
        own = {"phone": phone, "name": contact.name, "company": contact.company}
        given = with_contact(args, {**declared(business.instance.contact_fields, contact.fields), **own})
        zone = business.instance.schedule().zone
        request = _request(call, given, zone, caller.key if call.acts else None)
        if request is None or (call.owner and not phone):
            return None
        status, body = await business.systems[call.connection].call(request)
        values = None if status in _NOT_THEIRS else _values(call, _read(call, status, body), phone)
        try:
            for text in topic.answer if values is not None else ():
                filled(text, {**given, **(values or {})}, zone)
        except Unfilled as lacking:
            raise CallFailed(f"a resposta não trouxe um valor válido para {lacking}", unknown=True) from None
        return values

    parameters = {"type": "object", "properties": {field.name: {} for field in topic.fields}}
    return Tool(topic.name, topic.description, parameters, run, acts=call.acts)


def _request(call: Call, given: Mapping[str, Any], zone: tzinfo, key: str | None) -> Request | None:
    """None when no record could be meant: the customer's file lacks a value, or one would leave the path."""

    def plain(text: str) -> str:
        return PLACEHOLDER.sub(lambda found: written(found[1], found[2], given, zone), text)

    def is_left_out(value: object) -> bool:
        """An optional field that was not given. What identifies the customer never is."""
        names = names_in(value) if isinstance(value, str) else []
        return any(name not in given for name in names) and not any(n.startswith(CONTACT) for n in names)

    def as_json(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: as_json(item) for name, item in value.items() if not is_left_out(item)}
        if isinstance(value, list):
            return [as_json(item) for item in value if not is_left_out(item)]
        if not isinstance(value, str):
            return value
        whole = PLACEHOLDER.fullmatch(value)
        is_number = whole and not whole[2] and isinstance(given.get(whole[1]), int | float)
        return given[whole[1]] if whole and is_number else plain(value)

    try:
        segments = [plain(segment) for segment in call.path.split("/")]
        query = {name: plain(value) for name, value in call.query.items() if not is_left_out(value)}
        body = as_json(call.body)
    except Unfilled:
        return None
    # A proxy may decode an escaped slash or dot before it routes.
    if any(part in (".", "..") for segment in segments for part in re.split(r"[/\\;?#]", segment)):
        return None
    return Request(call.method, "/".join(quote(segment, safe=":@") for segment in segments), query, body, key)


def _read(call: Call, status: int, body: bytes) -> Any:
    if not 200 <= status < 300:
        # A gateway's 5xx or a redirect may come after the work was done.
        raise CallFailed(f"o sistema respondeu HTTP {status}", unknown=not 400 <= status < 500)
    try:
        found = json.loads(body) if body.strip() else None
    except (ValueError, RecursionError):
        raise CallFailed("a resposta não é JSON", unknown=True) from None
    told = found if isinstance(found, dict) else {}
    if any(told.get(name) for name in _ERROR_KEYS) or any(told.get(n) is False for n in _SUCCESS_KEYS):
        raise CallFailed("a resposta traz um erro", unknown=True)
    return found


def _values(call: Call, found: Any, phone: str | None) -> dict[str, Any] | None:
    try:
        if call.owner and not _owns(phone, call.owner, _owner(call.owner, found)):
            if call.acts:
                raise CallFailed("a resposta é de outro telefone", unknown=True)
            return None
        values = {name: jmespath.search(place, found) for name, place in call.values.items()}
    except JMESPathError:
        raise CallFailed("a resposta não tem a forma esperada", unknown=True) from None
    is_empty = not found or (bool(values) and all(value in (None, [], "") for value in values.values()))
    return None if is_empty and not call.acts else values


def _owner(place: str, found: Any) -> Any:
    """A projection drops the records that have no phone, which would then pass for the customer's."""
    if _OF_SEVERAL.search(place) and (each := _OF_EACH.fullmatch(place)):
        return [jmespath.search(each[2], record) for record in jmespath.search(each[1], found) or ()]
    return jmespath.search(place, found)


def _owns(phone: str | None, place: str, owner: Any) -> bool:
    """One record may list several phones. Several records must all be the customer's."""
    if isinstance(owner, list):
        each = [_owns(phone, "", item) for item in owner]
        return bool(each) and (all(each) if _OF_SEVERAL.search(place) else any(each))
    return isinstance(owner, str | int) and phone is not None and phone_key(str(owner)) == phone
