"""Finds identities: home folders, user and host names, and e-mail addresses."""

import getpass
import platform
import re
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from sessionette.sharing.redaction.findings import Finding, Rule, in_place, text_of

_NAME = r"[\w\x80-\xff][\w\x80-\xff.@-]*(?<!\.)"
# A path starts here, or after a drive, a mount or an escape. `src/home/index.ts` is no home.
_ROOTED = (
    r"(?:(?<![\w.)\]}>*@~-])|(?<=\\[nrt])|(?<=/[a-z])|(?<=/var)|(?<=/Data)|(?<=[ '\"]-[A-Za-z])"
    r"|(?<=\n-)|(?<=^-)|(?<=\n[ab])|(?<= [ab]))"
)
_HOME_OF_FOLDER = re.compile(r"(?:^|:|/[a-z]|/var|/Data)[/\\](?:home|Users|users)[/\\]+([^/\\[]+)")
# As agents spell a home folder in the names of their own folders.
_FLATTENED_HOMES = ("-home-", "-Users-", "%2Fhome%2F", "%2FUsers%2F")
_LETTER = r"(?:[A-Za-z0-9]|[\xc3-\xc5][\x80-\xbf])"  # or an accented one
_LOCAL_PART = re.compile(
    rf"(?:\\[nrt]|%[0-9A-F]{{2}})?({_LETTER}(?:{_LETTER}|[_.+-]|%2B|(?<=\b[oO])')*)\Z".encode()
)
_NOT_AN_ADDRESS = re.compile(
    r"git@.*|.*@(?:\dx|v?\d+\.\d+)\..*|.*\.(?:css|jpe?g|js|json|png|service|svg|tgz|ts)"
)
_START_OF_URL = re.compile(rb"://([\w.%-]*:[^\s/@]*)?\Z")  # with any user before a password
_REST_OF_PROMPT = re.compile(rb":[~/][^\s$#]{0,200} ?[$#](?![\w{(])| [~\w./-]+(?: [%$] |\][#$])")
# As in `skills@latest` and `ui@workspace:~`.
_SOURCES_OF_PACKAGES = frozenset("latest next beta canary npm file link portal workspace".split())
_NOBODYS_FOLDERS = frozenset(("Shared", "Public", "Default", "linuxbrew", "node_modules"))
# These are masked in a path alone: elsewhere they are far more often just words.
_ORDINARY_NAMES = frozenset(
    """admin administrator agent app build ci claude code coder codespace codex debian default demo
    deploy desktop dev developer docker guest home host laptop linux local localhost mac main node
    owner root runner sandbox server test testuser ubuntu user vagrant vscode work workspace
    api bot data git latest mark max name project projects src tmp web will www your
    anon anonymous dummy example fixture foo nobody person placeholder redacted sample someone
    username""".split()
)
_SHORTEST_SPREAD = 3
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def of_archive(connection: sqlite3.Connection) -> Iterator[Finding]:
    """Yield the names of the users and machines that ran the sessions, and of this machine."""
    folders = connection.execute(
        "select cwd from sessions where cwd not null union select path from source_files"
    )
    users = {match[1] for (path,) in folders if (match := _HOME_OF_FOLDER.search(path))}
    hosts = connection.execute("select distinct host from sessions where host not null")
    known = _spellings(users, {host for (host,) in hosts})
    yield from (found._replace(is_known=True) for found in known)
    yield from _of_this_machine()


def _of_this_machine() -> Iterator[Finding]:
    home, users = Path.home(), set()
    with suppress(OSError, KeyError):  # a container's user may have no name
        users.add(getpass.getuser())
    if match := _HOME_OF_FOLDER.search(str(home)):
        users.add(match[1])
    elif len(home.parts) > 2:
        yield Finding("user", str(home)[len(home.anchor) :], home.anchor, spreads=False)
    yield from _spellings(users, {platform.node()})


def _spellings(users: set[str], hosts: set[str]) -> Iterator[Finding]:
    """Yield these names in each way that programs write them."""
    for user in users - _NOBODYS_FOLDERS:
        words = re.split(r"[\W_]+", user.lower())
        for joint in ("", " ", "_", ".") if _ORDINARY_NAMES.isdisjoint(words) else ():
            yield from _everywhere("user", joint.join(map(str.title, words)))
        for spelling in {user, re.sub(r"[\W_]", "-", user), re.sub(r"[^A-Za-z0-9]", "-", user)}:
            yield from _everywhere("user", spelling)
            yield from (Finding("user", spelling, home, spreads=False) for home in _FLATTENED_HOMES)
    for host in hosts:
        yield from _everywhere("host", host)
        if not host.replace(".", "").isdigit():
            yield from _everywhere("host", host.partition(".")[0])


def _everywhere(kind: str, name: str) -> Iterator[Finding]:
    """Yield a name in each letter case, unless it is too short or ordinary to remove."""
    if len(name) >= _SHORTEST_SPREAD and name.lower() not in _ORDINARY_NAMES:
        yield from (
            Finding(kind, form) for form in {name, name.lower(), name.title(), name.upper()}
        )


def _home(match: re.Match[bytes]) -> Iterator[Finding]:
    found = in_place("user", match, spreads=False)
    if found.value not in _NOBODYS_FOLDERS:
        yield found


def _address(match: re.Match[bytes]) -> Iterator[Finding]:
    """Yield the findings in an e-mail address, or in the `user@host` of a shell's prompt."""
    start = match.start()
    if not (local := _LOCAL_PART.search(match.string[max(start - 80, 0) : start])):
        return
    address = unquote(text_of(local[1] + b"@" + (match[1] or match[2])))
    if match[2]:
        is_prompt = _REST_OF_PROMPT.match(match.string, match.end()) is not None
        yield from _login(text_of(local[1]), text_of(match[2]), is_prompt)
    elif match[0].startswith(b"@") and (
        url := _START_OF_URL.search(local.string, 0, local.start(1))
    ):
        user = text_of(local[1])
        if not url[1] and user.lower() not in _ORDINARY_NAMES:  # the host stays, and so the link
            yield Finding("user", user, "://", spreads=False, after="@")
    elif not _NOT_AN_ADDRESS.fullmatch(address):
        for form in {address, quote(address), text_of(local[1] + match[0])}:
            yield Finding("email", form)


def _login(user: str, host: str, is_prompt: bool) -> Iterator[Finding]:
    """Yield the findings in `user@host`. Outside a prompt it may be anything, and is doubtful."""
    if host in _SOURCES_OF_PACKAGES:
        return
    yield Finding("host", host, f"{user}@", spreads=False)
    if user.lower() not in _ORDINARY_NAMES:
        yield Finding("user", user, after=f"@{host}", spreads=False)
    if is_prompt:
        yield from _everywhere("host", host)
        yield from _everywhere("user", user)


def _author(match: re.Match[bytes]) -> Iterator[Finding]:
    name = text_of(match[1])
    yield in_place("user", match, spreads=False)
    # One plain word may be an everyday one, but a handle with a digit in it is not.
    if re.search(r"[ \d]", name) and _ORDINARY_NAMES.isdisjoint(name.lower().split()):
        for spelling in {name, _unaccented(name), _unaccented(name.translate(_UMLAUTS))}:
            yield from (found._replace(is_known=True) for found in _everywhere("user", spelling))
            yield from _everywhere("user", spelling.replace(" ", ""))


def _unaccented(name: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name))


RULES = [
    Rule(["/home/", "/users/"], rf"(?:{_ROOTED}|(?<=%3A))/(?:home|Users)/({_NAME})", _home),
    Rule(["\\/home\\/", "\\/users\\/"], rf"{_ROOTED}\\/(?:home|Users)\\/({_NAME})", _home),
    Rule(["\\\\wsl"], rf"\\\\wsl[$.\w]+\\+[\w.-]+\\+home\\+({_NAME})", _home),
    Rule(
        [":/users/", ":\\users\\", ":\\\\users\\\\"],
        rf":[/\\]+(?i:users)[/\\]+((?:{_NAME} ){{1,2}}{_NAME}(?=[/\\][^n])|{_NAME})",
        _home,
    ),
    Rule(
        ["@", "%40"],
        r"(?:@|%40)(?:((?:(?!-)[A-Za-z0-9\x80-\xc5-]++\.)+[A-Za-z]{2,24})(?![\w(])"
        r"|([A-Za-z][\w-]++)(?=:(?:~|/(?!/))| [~\w./-]+(?: [%$] |\][#$])))",
        _address,
    ),
    Rule(
        ["author: ", "-by: "],
        r"(?:Author|-[bB]y): +([^\s<>\\][^\n<>\\]{1,60}) <(?!noreply@)[^\s@>]+@",
        _author,
    ),
    Rule(
        ["user.name"],
        r"""user\.name(?:=| \\?["'])([A-Z][^\n"'\\,;()]{1,60})(?![^\n"'\\])""",
        _author,
    ),
]
