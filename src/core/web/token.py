"""The bearer token. A router asks for it, so the check holds wherever the app is mounted."""

from hmac import compare_digest
from typing import Annotated

from fastapi import HTTPException, Request, Security
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from core.adapters.settings import Settings

bearer = HTTPBearer(auto_error=False)


async def require_token(
    request: Request, given: Annotated[HTTPAuthorizationCredentials | None, Security(bearer)]
) -> None:
    settings: Settings = request.app.state.settings
    token = settings.api_token.get_secret_value().encode() if settings.api_token else b""
    if not (token and given and compare_digest(given.credentials.strip().encode("latin-1"), token)):
        why = "send 'Authorization: Bearer <token>'" if token else "set BALCAO_API_TOKEN to use the API"
        raise HTTPException(401, why, {"WWW-Authenticate": "Bearer"})
