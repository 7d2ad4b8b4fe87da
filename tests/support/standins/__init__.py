"""Loopback servers that stand in for the hosted services, built from the vendors' contracts."""

from tests.support.standins.chatwoot import ChatwootStandin
from tests.support.standins.crm import CrmStandin
from tests.support.standins.evolution import EvolutionStandin
from tests.support.standins.gateway import Delivery, Sent
from tests.support.standins.meta import MetaStandin
from tests.support.standins.openai import OpenAIStandin
from tests.support.standins.storage import StorageStandin
from tests.support.standins.twilio import TwilioStandin

GATEWAYS = {
    standin.channel: standin for standin in (MetaStandin, EvolutionStandin, TwilioStandin, ChatwootStandin)
}

__all__ = [
    "GATEWAYS",
    "ChatwootStandin",
    "CrmStandin",
    "Delivery",
    "EvolutionStandin",
    "MetaStandin",
    "OpenAIStandin",
    "Sent",
    "StorageStandin",
    "TwilioStandin",
]
