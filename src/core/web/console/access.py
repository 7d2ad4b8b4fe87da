"""Who is asking. Give a route a `Signed` or an `Admin` parameter to get the `Operator`.

Both refuse an unsafe method that lacks the CSRF token: put `{{ csrf() }}` in each POST form. Pass every
instance that comes from a request or a row through `operator.require`, `.select` or `.business`.
"""

import hmac
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from starlette.responses import Response

from core.application.access import sign_in
from core.application.business.catalog import Catalog
from core.application.business.current import Business
from core.domain.accounts import Account, Role
from core.domain.errors import NotFound
from core.store import accounts
from core.web.console.headers import root_of
from core.web.context import App

LOGIN_COOKIE = "balcao_login"
STALE_FORM = "Este formulário expirou ou veio de outro site. Recarregue a página e tente de novo."


@dataclass(frozen=True)
class Operator:
    account: Account
    token: str
    catalog: Catalog

    @property
    def name(self) -> str:
        return self.account.username

    @property
    def is_admin(self) -> bool:
        return self.account.role is Role.ADMIN

    @property
    def businesses(self) -> list[Business]:
        return [business for business in self.catalog if self.account.reaches(business.id)]

    @property
    def instances(self) -> list[str]:
        return [business.id for business in self.businesses]

    def require(self, instance: str) -> Business:
        """Another's instance looks exactly like one that does not exist: 404."""
        if not self.account.reaches(instance):
            raise NotFound(f"no instance is named {instance[:60]!r}")
        return self.catalog[instance]

    def select(self, instance: str | None) -> list[str]:
        """For a filter: the instance that it names, or all of the operator's."""
        return [self.require(instance).id] if instance else self.instances

    def business(self, instance: str | None) -> Business:
        """For a page about one instance: the one named, or else the operator's first."""
        return self.require(instance or next(iter(self.instances), ""))


def csrf_token(secret: str) -> str:
    return hmac.new(secret.encode(), b"csrf", "sha256").hexdigest()


async def check_csrf(request: Request, secret: str) -> None:
    if request.method in ("GET", "HEAD"):
        return
    sent = request.headers.get("x-csrf-token") or (await request.form()).get("csrf")
    from_elsewhere = request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
    valid = isinstance(sent, str) and sent.isascii() and hmac.compare_digest(sent, csrf_token(secret))
    if from_elsewhere or not secret or not valid:
        raise HTTPException(403, STALE_FORM)


def set_cookie(request: Request, response: Response, name: str, value: str, seconds: float | None) -> None:
    # The browser's own Origin tells us about TLS even when a proxy's headers are not trusted.
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https://")
    age = None if seconds is None else int(seconds)
    response.set_cookie(name, value, age, path=root_of(request), secure=secure, httponly=True, samesite="lax")


async def signed(request: Request, services: App) -> Operator:
    token = request.cookies.get(LOGIN_COOKIE, "")
    account = await services.database.read(accounts.signed_in, sign_in.digest(token)) if token else None
    if account is None:
        raise HTTPException(401, "A sua sessão terminou. Entre de novo para continuar.")
    request.state.operator = operator = Operator(account, token, services.catalog)
    await check_csrf(request, token)
    return operator


Signed = Annotated[Operator, Depends(signed)]


async def admin(operator: Signed) -> Operator:
    if not operator.is_admin:
        raise HTTPException(403, "Esta página é só para administradores.")
    return operator


Admin = Annotated[Operator, Depends(admin)]
