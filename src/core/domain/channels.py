"""The `channels` and `events` sections of instance.yaml."""

import base64
import binascii
from enum import StrEnum
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, SecretStr

from core.domain.strict import StrictModel


def _http_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("should be an address that starts with https:// or http://")
    return url


def _filled(secret: SecretStr) -> SecretStr:
    if not secret.get_secret_value().strip():
        raise ValueError("is empty; a channel does not start without its secrets")
    return secret


def _signing_key(secret: SecretStr) -> SecretStr:
    try:
        key = base64.b64decode(secret.get_secret_value().removeprefix("whsec_"), validate=True)
    except binascii.Error:
        key = b""
    if not key:
        raise ValueError(
            "should be whsec_ followed by base64, such as the output of: openssl rand -base64 24"
        )
    return secret


Url = Annotated[str, AfterValidator(_http_url)]
BaseUrl = Annotated[Url, AfterValidator(lambda url: url.rstrip("/"))]
Secret = Annotated[SecretStr, AfterValidator(_filled)]


class Template(StrictModel):
    """An approved template, which may be sent outside the 24-hour window."""

    name: str  # On Twilio, the Content SID.
    language: str = "pt_BR"
    text: str = "Temos uma resposta para você. Responda esta mensagem para continuar."


class ChannelSettings(StrictModel):
    timeout_seconds: float = Field(default=10, gt=0, le=60)
    sends_per_second: float = Field(default=10, gt=0)  # Of a bulk reply, and of scheduled messages.
    greetings: tuple[str, ...] = ()  # What the phone app sends by itself, which is no person taking over.


class TemplatedSettings(ChannelSettings):
    template: Template | None = None


class MetaSettings(TemplatedSettings):
    phone_number_id: str
    app_secret: Secret
    verify_token: Secret
    access_token: Secret
    base_url: BaseUrl = "https://graph.facebook.com"
    version: str = "v25.0"


class EvolutionSettings(ChannelSettings):
    base_url: BaseUrl
    instance: str
    api_key: Secret
    webhook_secret: Secret
    sends_per_second: float = Field(default=1, gt=0)


class TwilioSettings(TemplatedSettings):
    account_sid: str
    auth_token: Secret
    sender: str = Field(alias="from")
    base_url: BaseUrl = "https://api.twilio.com"
    choices: dict[int, str] = Field(
        default_factory=dict
    )  # A count of options to the Content SID that shows them.


class ChatwootSettings(TemplatedSettings):
    base_url: BaseUrl
    account_id: int
    access_token: Secret
    webhook_secret: Secret
    teams: dict[str, int] = Field(default_factory=dict)  # Our team's name to Chatwoot's team id.
    markdown: bool = True  # WhatsApp inboxes convert Markdown themselves; API inboxes do not.
    text_limit: int = Field(default=4096, ge=160, le=4096)  # 1600 when Twilio is behind the inbox.
    window: bool = True  # False when the inbox has no 24-hour window, as with Evolution behind it.
    secret_in_url: bool = (
        False  # For releases that do not sign: the bot's URL ends in ?secret=<webhook_secret>.
    )


class Channels(StrictModel):
    meta: MetaSettings | None = None
    evolution: EvolutionSettings | None = None
    twilio: TwilioSettings | None = None
    chatwoot: ChatwootSettings | None = None

    def configured(self) -> dict[str, ChannelSettings]:
        return {name: settings for name, settings in self if settings is not None}


class EventType(StrEnum):
    LEAD_QUALIFIED = "lead.qualified"
    LEAD_UPDATED = "lead.updated"
    HANDOFF_CREATED = "handoff.created"
    HANDOFF_RESOLVED = "handoff.resolved"
    DEMAND_REGISTERED = "demand.registered"
    MESSAGE_OUTBOUND = "message.outbound"
    QUALITY_ALARM = "quality.alarm"


class Receiver(StrictModel):
    url: Url
    secret: Annotated[SecretStr, AfterValidator(_signing_key)]
    types: tuple[EventType, ...] = tuple(EventType)
