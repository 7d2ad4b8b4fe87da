"""How a route reaches the services."""

from typing import Annotated

from fastapi import Depends, Request

from core.application.services import Services


async def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


App = Annotated[Services, Depends(services_of)]
