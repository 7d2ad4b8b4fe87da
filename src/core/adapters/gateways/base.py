"""What every channel does the same way. A channel adds its signature, its events and its calls."""

import hmac
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from tempfile import TemporaryFile
from typing import IO, Any, Generic, TypeVar
from urllib.parse import parse_qsl

import aiohttp
from pydantic import SecretStr

from core.adapters.gateways import file_types
from core.adapters.gateways.http import Reply, TooLarge, exchange, quotable, retry_after
from core.adapters.gateways.media import Hosts, download
from core.adapters.gateways.payload import Node
from core.domain.channels import ChannelSettings
from core.domain.messages import GatewayEvent, Ignored, Kind, MediaFile, MediaRef, Outgoing, Remedy
from core.domain.outbound import OwnTemplate
from core.ports import Finding, MediaUnavailable, SendFailed, WebhookRequest

S = TypeVar("S", bound=ChannelSettings)

MALFORMED = Ignored("malformed")
DESK_KINDS = frozenset({Kind.DESK_BRIEFING, Kind.DESK_OPEN, Kind.DESK_RESOLVE, Kind.DESK_RETURN})

Verdict = tuple[Remedy, str]  # What to do, and why, in Portuguese.


def same(given: str, expected: str) -> bool:
    """In constant time, whatever characters a caller sends."""
    return hmac.compare_digest(given.encode(errors="surrogatepass"), expected.encode(errors="surrogatepass"))


def query_of(request: WebhookRequest) -> dict[str, str]:
    return dict(parse_qsl(request.query))


def units(text: str) -> int:
    """Length in UTF-16 units, the strictest way in which a gateway may count."""
    return len(text.encode("utf-16-le", errors="surrogatepass")) // 2


def by_status(status: int) -> Verdict:
    """For an answer that has no error of the gateway's own, such as a proxy's."""
    if status in (408, 425, 429, 503):
        return Remedy.RETRY, "serviço ocupado ou indisponível"
    if status >= 500:
        return Remedy.UNKNOWN, "erro no servidor, sem confirmação"
    if status in (401, 403):
        return Remedy.ALERT, "credenciais recusadas"
    if status in (404, 405) or status < 400:
        return Remedy.ALERT, "endereço não encontrado; confira base_url"
    return Remedy.GIVE_UP, "arquivo grande demais" if status == 413 else "pedido recusado"


class HttpGateway(ABC, Generic[S]):
    name: str  # As operators know it.
    text_limit = 4096
    takes_markdown = False
    has_window = True
    has_desk = False
    acknowledgement = ("application/json", b"{}")

    def __init__(
        self, settings: S, http: aiohttp.ClientSession, base_url: str, credentials: dict[str, str]
    ) -> None:
        self.settings = settings
        self._http = http
        self._base_url = base_url
        self._credentials = credentials
        self._secrets = [value.get_secret_value() for _, value in settings if isinstance(value, SecretStr)]
        self._secrets += [value.rpartition(" ")[2] for value in credentials.values()]

    @abstractmethod
    def verify(self, request: WebhookRequest) -> bool: ...

    @abstractmethod
    def _events(self, request: WebhookRequest) -> Iterator[GatewayEvent]: ...

    @abstractmethod
    async def _send(self, message: Outgoing) -> str | None: ...

    @abstractmethod
    async def _typing(self, address: str, external_id: str) -> None: ...

    @abstractmethod
    async def _fetch(self, media: MediaRef, into: IO[bytes], limit: int) -> MediaFile: ...

    @abstractmethod
    async def _check(self) -> list[Finding]: ...

    @abstractmethod
    def _verdict(self, reply: Reply) -> Verdict | None:
        """What the gateway's own error body means, if the reply has one."""

    @abstractmethod
    async def _check_templates(self, templates: Sequence[OwnTemplate]) -> list[Finding]: ...

    @abstractmethod
    def address_for(self, phone: str) -> str | None: ...

    def _takes_caption(self, file: MediaFile, caption: str) -> bool:
        return True

    def handshake(self, request: WebhookRequest) -> str | None:
        return None

    def parse(self, request: WebhookRequest) -> list[GatewayEvent]:
        return list(self._events(request)) or [MALFORMED]

    def file_objection(self, file: MediaFile) -> str | None:
        # A window means the official API. WhatsApp Web takes any file.
        return file_types.objection(file_types.labelled(file)) if self.has_window else None

    async def send(self, message: Outgoing) -> str | None:
        if message.kind in DESK_KINDS and not self.has_desk:
            raise self._refusal("este canal não tem caixa de entrada própria")
        if message.file:
            if objection := self.file_objection(message.file):
                raise self._refusal(objection)
            message = replace(message, file=file_types.labelled(message.file))
        if not message.file or not message.text or self._takes_caption(message.file, message.text):
            return await self._send(message)
        # WhatsApp would drop or refuse this caption, so it follows as a message of its own.
        external_id = await self._send(replace(message, text=""))
        try:
            await self._send(Outgoing("", message.address, message.text))
        except SendFailed as failure:
            cause = f"O arquivo foi enviado, mas a legenda não foi confirmada. {failure}"
            raise SendFailed(Remedy.UNKNOWN, cause) from None
        return external_id

    async def show_typing(self, address: str, external_id: str) -> None:
        with suppress(SendFailed):
            await self._typing(address, external_id)

    async def fetch_media(self, media: MediaRef, limit: int) -> MediaFile:
        try:
            with ExitStack() as on_failure:
                file = await self._fetch(media, on_failure.enter_context(TemporaryFile()), limit)
                file.body.flush()
                on_failure.pop_all()
        except OSError:
            raise MediaUnavailable(
                "O servidor não conseguiu gravar o arquivo; veja o espaço em disco."
            ) from None
        except TooLarge:
            raise MediaUnavailable(f"O arquivo passa do limite de {limit / 2**20:.3g} MB.") from None
        except SendFailed as failure:
            raise MediaUnavailable(f"Não foi possível baixar o arquivo. {failure}") from None
        mime = media.mime or file.mime or file_types.UNTYPED
        return MediaFile(file.body, mime, media.filename or file.filename)

    async def check(self) -> list[Finding]:
        try:
            return await self._check()
        except SendFailed as failure:
            fix = f"Check that base_url ({self._base_url}) is right and can be reached from here."
            return [Finding("error", str(failure), fix)]

    async def check_templates(self, templates: Sequence[OwnTemplate]) -> list[Finding]:
        try:
            return await self._check_templates(templates)
        except SendFailed as failure:
            fix = "Give the credentials access to them, or check each by hand."
            return [Finding("warning", f"the templates could not be read: {failure}", fix)]

    async def _request(self, method: str, path: str, *, base: str = "", **request: Any) -> Reply:
        url = (base or self._base_url) + path
        timeout = self.settings.timeout_seconds
        return await exchange(
            self._http, self.name, method, url, timeout=timeout, headers=self._credentials, **request
        )

    async def _call(self, method: str, path: str, *, repeatable: bool = False, **request: Any) -> Node:
        """The JSON of a success. A `repeatable` call does no harm twice, so doubt about it means RETRY."""
        try:
            reply = await self._request(method, path, **request)
            if not reply.ok:
                raise self._failure(reply)
            if reply.json.value is None and reply.body.strip() not in (b"", b"null"):
                raise SendFailed(
                    Remedy.UNKNOWN, f"{self.name}: a resposta não veio da API; confira base_url."
                )
        except SendFailed as failure:
            if repeatable and failure.remedy is Remedy.UNKNOWN:
                failure.remedy = Remedy.RETRY
            raise
        return reply.json

    async def _download(self, url: str, into: IO[bytes], limit: int, hosts: Hosts) -> MediaFile:
        timeout = self.settings.timeout_seconds
        return await download(self._http, self.name, url, hosts, self._credentials, into, limit, timeout)

    def _failure(self, reply: Reply) -> SendFailed:
        remedy, cause = self._verdict(reply) or self._plain_verdict(reply)
        return SendFailed(remedy, f"{self.name}: {cause}.", retry_after(reply.headers))

    def _plain_verdict(self, reply: Reply) -> Verdict:
        remedy, cause = by_status(reply.status)
        return remedy, f"{cause} (HTTP {reply.status})"

    def _refusal(self, cause: str) -> SendFailed:
        return SendFailed(Remedy.GIVE_UP, f"{self.name}: {cause}.")

    def _quote(self, words: Node) -> str:
        return quotable(words.text, self._secrets)
