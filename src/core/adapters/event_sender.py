"""Events for a CRM or n8n, signed as Standard Webhooks."""

from datetime import UTC, datetime

import aiohttp
from standardwebhooks import Webhook

from core.adapters.gateways.http import exchange, retry_after
from core.domain.channels import Receiver
from core.domain.messages import Remedy
from core.ports import SendFailed

NAME = "Receptor de eventos"


class WebhookSender:
    """A receiver drops repeats by `webhook-id`, so any doubt is settled by sending again."""

    def __init__(self, http: aiohttp.ClientSession, timeout: float = 5) -> None:
        self._http = http
        self._timeout = timeout

    async def post(self, receiver: Receiver, event_id: str, body: str) -> None:
        now = datetime.now(UTC)
        headers = {
            "content-type": "application/json",
            "webhook-id": event_id,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": Webhook(receiver.secret.get_secret_value()).sign(event_id, now, body),
        }
        try:
            reply = await exchange(
                self._http,
                NAME,
                "POST",
                receiver.url,
                timeout=self._timeout,
                limit=None,
                headers=headers,
                data=body.encode(),
            )
        except SendFailed as failure:
            if failure.remedy is Remedy.UNKNOWN:
                failure.remedy = Remedy.RETRY
            raise
        if reply.ok:
            return
        # Only 410 says "stop". A 404 is what n8n answers while a workflow is switched off.
        remedy = Remedy.GIVE_UP if reply.status == 410 else Remedy.RETRY
        hint = "; redirecionamentos não são seguidos" if 300 <= reply.status < 400 else ""
        raise SendFailed(remedy, f"{NAME}: respondeu HTTP {reply.status}{hint}.", retry_after(reply.headers))
