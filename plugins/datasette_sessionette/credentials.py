"""Datasette's cookies and tokens, good only while their user keeps the same password."""

import time
from collections.abc import Generator
from pathlib import Path
from typing import Any

from datasette import actor_auth_cookie
from datasette.tokens import SignedTokenHandler, TokenHandler, TokenInvalid
from datasette.utils import baseconv
from datasette.utils.asgi import Request, Response

from datasette_sessionette.plugin_api import Datasette, wrapping_hookimpl
from sessionette.sharing import users
from sessionette.sharing.users import STAMP_CLAIM, TOKEN_PREFIX, Users

_COOKIE = "ds_actor"
_COOKIE_SECONDS = 30 * 86_400


def are_required(datasette: Datasette) -> bool:
    """Tell whether this server asks for a login."""
    return "users" in (datasette.plugin_config("sessionette") or {})


def current_users(datasette: Datasette) -> Users:
    """Read the users file. Each request does so, so that a change needs no restart."""
    return users.read(Path(datasette.plugin_config("sessionette")["users"]))


def set_cookie(datasette: Datasette, response: Response, name: str, known: Users) -> None:
    """Log a user in, with a signed cookie that is tied to their current password."""
    expiry = baseconv.base62.encode(int(time.time()) + _COOKIE_SECONDS)
    claims = {"a": {"id": name}, "e": expiry, STAMP_CLAIM: known.stamp(name)}
    response.set_cookie(_COOKIE, datasette.sign(claims, "actor"), max_age=_COOKIE_SECONDS)


def has_good_cookie(datasette: Datasette, request: Request) -> bool:
    """Tell whether the request has the login cookie of a user whose password is unchanged."""
    if not (actor := actor_auth_cookie.actor_from_request(datasette, request)):
        return False
    claims = datasette.unsign(request.cookies[_COOKIE], "actor")
    return current_users(datasette).is_current(actor.get("id"), claims.get(STAMP_CLAIM))


@wrapping_hookimpl
def register_token_handler(
    datasette: Datasette,
) -> Generator[None, list[TokenHandler], list[TokenHandler]]:
    """Replace all other token handlers with ours when a login is required."""
    handlers = yield
    return [_StampedTokens()] if are_required(datasette) else handlers


class _StampedTokens(SignedTokenHandler):
    """Signed tokens that stop working when their user's password changes.

    Datasette's own page for making tokens uses this handler too.
    """

    async def create_token(self, datasette: Datasette, actor_id: str, **options: Any) -> str:
        claims = _claims(datasette, await super().create_token(datasette, actor_id, **options))
        claims[STAMP_CLAIM] = current_users(datasette).stamp(actor_id)
        return TOKEN_PREFIX + str(datasette.sign(claims, "token"))

    async def verify_token(self, datasette: Datasette, token: str) -> dict[str, Any]:
        if not (actor := await super().verify_token(datasette, token)):
            raise TokenInvalid("Invalid token")
        stamp = _claims(datasette, token).get(STAMP_CLAIM)
        if not current_users(datasette).is_current(actor["id"], stamp):
            raise TokenInvalid("This token's user was removed, or has a new password")
        return actor


def _claims(datasette: Datasette, token: str) -> dict[str, Any]:
    return dict(datasette.unsign(token.removeprefix(TOKEN_PREFIX), "token"))
