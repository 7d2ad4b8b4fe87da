"""What `balcao doctor` says of the templates that a channel may be asked to send."""

import re

from core.domain.channels import TemplatedSettings
from core.domain.instance import Instance
from core.domain.outbound import OwnTemplate
from core.ports import Finding, Gateway

_CONTENT_SID = re.compile(r"HX[0-9a-f]{32}")


async def template_findings(instance: Instance, channel: str, gateway: Gateway) -> list[Finding]:
    own = list(instance.templates.values())
    if instance.channels.twilio and len(instance.channels.configured()) > 1:
        # Twilio has names of its own, so each template is meant for it or for the others.
        own = [one for one in own if bool(_CONTENT_SID.fullmatch(one.name)) == (channel == "twilio")]
    if isinstance(gateway.settings, TemplatedSettings) and (invitation := gateway.settings.template):
        own.append(OwnTemplate.model_construct(**dict(invitation)))
    return await gateway.check_templates(own) if own else []
