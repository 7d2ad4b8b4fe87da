"""From a channel's settings to its gateway."""

import aiohttp

from core.adapters.gateways.chatwoot import ChatwootGateway
from core.adapters.gateways.evolution import EvolutionGateway
from core.adapters.gateways.meta import MetaGateway
from core.adapters.gateways.twilio import TwilioGateway
from core.domain.channels import (
    ChannelSettings,
    ChatwootSettings,
    EvolutionSettings,
    MetaSettings,
    TwilioSettings,
)
from core.domain.errors import InvalidInput
from core.ports import Gateway


def build_gateway(
    channel: str,
    settings: ChannelSettings,
    http: aiohttp.ClientSession,
    public_url: str | None,
    *,
    instance_id: str,
) -> Gateway:
    match channel, settings:
        case "meta", MetaSettings() as meta:
            return MetaGateway(meta, http)
        case "evolution", EvolutionSettings() as evolution:
            return EvolutionGateway(evolution, http)
        case "chatwoot", ChatwootSettings() as chatwoot:
            return ChatwootGateway(chatwoot, http)
        case "twilio", TwilioSettings() as twilio:
            try:
                if public_url and public_url.startswith(("https://", "http://")):
                    return TwilioGateway(twilio, http, public_url.rstrip("/"), instance_id)
            except ValueError:
                pass  # A port or host that cannot be read has the same remedy as no address.
            raise InvalidInput(
                f"instance '{instance_id}' uses Twilio, which signs the address that it calls: "
                "set BALCAO_PUBLIC_URL to it, such as https://bot.example.com"
            )
    raise InvalidInput(f"instance '{instance_id}': there is no channel '{channel}' with these settings")
