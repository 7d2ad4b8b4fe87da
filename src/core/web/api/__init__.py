"""/api/v1."""

from fastapi import APIRouter, Depends

from core.web.api import churn, contacts, fixtures, handoffs, instances, outbound, products, sessions
from core.web.api.shapes import Problem
from core.web.token import require_token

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
    dependencies=[Depends(require_token)],
    responses={status: {"model": Problem, "description": text} for status, text in _REFUSALS.items()},
)
for _module in (instances, products, contacts, sessions, fixtures, handoffs, outbound, churn):
    router.include_router(_module.router)
