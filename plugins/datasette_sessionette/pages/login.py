"""The login form."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

from datasette.utils.asgi import Response

from datasette_sessionette import credentials
from datasette_sessionette.pages.visit import Visit
from sessionette import SessionetteError

# One password at a time: guessing stays slow, and cannot take every core from the pages.
_checker = ThreadPoolExecutor(max_workers=1)
# Browsers read `//x`, `/\x` and either with a tab inside as another site.
_LOCAL_ADDRESS = re.compile(r"/(?![/\\])[!-~]*")


async def page(visit: Visit) -> Response:
    """Show the form or, for a POST, check the password and log the user in."""
    if visit.request.method != "POST":
        return await visit.html("login")
    try:
        form = await visit.request.post_vars()
    except UnicodeDecodeError:
        form = {}
    name, password = form.get("username", "").strip(), form.get("password", "")
    try:
        known = credentials.current_users(visit.datasette)
    except SessionetteError:  # its message names a path, which is not for strangers
        return await visit.html("login", 503, error="The server cannot read its users file.")
    if not await asyncio.wrap_future(_checker.submit(known.has_password, name, password)):
        return await visit.html("login", 403, error="Wrong name or password.", username=name)
    response: Response = Response.redirect(_destination(visit))
    credentials.set_cookie(visit.datasette, response, name, known)
    return response


def _destination(visit: Visit) -> str:
    """Return where to go after logging in: `next` if it is on this site, or else home."""
    wanted, home = visit.text("next"), visit.links.to("/")
    return wanted if wanted.startswith(home) and _LOCAL_ADDRESS.fullmatch(wanted) else home
