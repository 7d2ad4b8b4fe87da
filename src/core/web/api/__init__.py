"""/api/v1. The token itself is checked by `core.web.gate`."""

from fastapi import APIRouter, Security
from fastapi.security import HTTPBearer

from core.web.api import churn, contacts, fixtures, handoffs, instances, sessions
from core.web.api.shapes import Problem

_REFUSALS = {
    400: "The body is not JSON",
    401: "The token is missing or wrong",
    404: "No such instance or id",
    409: "Someone else got there first, or the state no longer allows it",
    413: "The body is over 4 MB",
    422: "A value is wrong",
}

router = APIRouter(
    prefix="/api/v1",
    dependencies=[Security(HTTPBearer(auto_error=False))],
    responses={status: {"model": Problem, "description": text} for status, text in _REFUSALS.items()},
)
for _module in (instances, contacts, sessions, fixtures, handoffs, churn):
    router.include_router(_module.router)
