"""The web application."""

from importlib.metadata import version

from fastapi import FastAPI

from core.adapters.settings import Settings
from core.application.services import Services
from core.web import api, errors, metrics, probes, webhooks
from core.web.body_limit import BodyLimit
from core.web.console import app as console


def create_app(services: Services, settings: Settings, *, demo: bool = False) -> FastAPI:
    # The interactive docs load their scripts from a CDN, so only the schema is served.
    app = FastAPI(title="Balcão", version=version("balcao"), docs_url=None, redoc_url=None)
    app.state.services, app.state.settings, app.state.demo = services, settings, demo
    app.router.routes.extend(webhooks.ROUTES)
    app.include_router(probes.router)
    app.include_router(metrics.router)
    app.include_router(api.router)
    console.install(app)
    errors.install(app)
    app.add_middleware(BodyLimit)
    return app
