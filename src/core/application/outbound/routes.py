"""Where a message that answers nothing can go."""

from dataclasses import replace
from datetime import datetime

from core.application.business.current import Business
from core.application.messaging import outbox
from core.domain.errors import InvalidInput
from core.domain.messages import API_CHANNEL
from core.domain.outbound import OwnTemplate
from core.domain.records import Contact
from core.domain.strict import nearest


def usual_channels(business: Business, contact: Contact) -> list[str]:
    """The contact's last, or else all of the instance's. With no gateway, events carry the message."""
    if contact.channel in (*business.gateways, API_CHANNEL):
        return [contact.channel or ""]
    return list(business.gateways) or [API_CHANNEL]


def routed(business: Business, contact: Contact, channel: str) -> Contact | None:
    """The contact as that channel knows them, unsaved. None when it cannot write to them first."""
    if contact.channel == channel:
        return contact
    gateway = business.gateway(channel)
    address = contact.phone and (gateway.address_for(contact.phone) if gateway else contact.phone)
    if gateway and not address:
        return None
    return replace(contact, channel=channel, address=address, last_inbound_at=None)


def takes_text(business: Business, contact: Contact, channel: str, now: datetime) -> bool:
    there = routed(business, contact, channel)
    return there is not None and outbox.window_is_open(business, there, now)


def template_named(business: Business, name: str) -> OwnTemplate:
    templates = business.instance.templates
    if name not in templates:
        hint = f"; seria '{nearest(name, templates)}'?" if templates else " em 'templates'."
        raise InvalidInput(f"Não há modelo chamado {name[:60]!r}{hint}")
    return templates[name]
