"""Values that are secret by their setting: after a telling name, in a header, URL or command."""

import base64
import binascii
import re
from collections.abc import Iterator
from typing import NamedTuple

from sessionette.redaction.findings import (
    Finding,
    Rule,
    in_place,
    is_distinctive,
    looks_random,
    text_of,
)

_QUOTE = r"""\\*["'`]"""
# In double or single quotes, which may be escaped, or else bare.
_VALUE = (
    r"""(?:"((?:[^"\\\n]|\\.){1,500})"|\\+"([^"\\\n]{1,500})\\+"|'([^'\n]{1,500})'"""
    r"""|`([^`\s]{1,500})`|([^\s"'`\\]{1,2000}))"""
)
_BARE = 8  # its group in `_NAMED`
_NAMES = {
    "password": "password passwd passphrase passcode pass pwd",
    "secret": "secret",
    "token": "token",
    "api-key": "key",
    "credential": "credential credentials auth sig signature sessionid",
}
_KIND_OF_NAME = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_NAMED = (
    rf"(?i:({'|'.join(sorted(_KIND_OF_NAME, key=len, reverse=True))}))"
    rf"((?:[_\dA-Z]\w{{0,24}})?)((?:{_QUOTE}\]?|\*\*)?[ \t]*(?::=|=>|=(?!=)|:(?!:)|>)[ \t]*"
    rf"|[ \t]+(?:(?i:is|to|of):? )?){_VALUE}"
)
_LEAD = re.compile(rb"[?&;]?[\w.-]*\Z")
_AFTER_A_BARE_VALUE = re.compile(r"(?:&[\w.-]+=|&&|;[\w ]+(?:=|$)|</).*|[,;.:)}\]]+$|\*\*$")
_KEY_OF_SOMETHING_SECRET = re.compile(
    r"(?i)(?:api|access|account|admin|app|auth|client|consumer|crypt\w*|deploy|hmac|jwt|licen[cs]e"
    r"|master|private|secret|service\w*|session|shared|signing|subscription|write)[_.-]?$"
    r"|(?-i:^[A-Z0-9_]+_)$|^[?&]$"
)
_PLACEHOLDER = re.compile(
    r"\$(?:[{(].*|[A-Z_\d]+|[a-z_]+(?::\w+)?)|[<{[(].*|%\w+%?|%\(.*|[\W_xX]+|[$#]\{.*"
    r"|(?i:(?:.*[\W_])?(?:your|example|placeholder|redacted|xxxx+|here)(?:[\W_].*)?)|.*(?:\.\.\.|…)"
    r"|(?i:null|none|nil|undefined|true|false|yes|no|on|off|str|string|text|bytes|any|unknown"
    r"|bool|boolean|int|number|required|optional|await|new|if|or|and|not|the|an?|self|this)"
)
_CODE = re.compile(r"[!&*@:]*[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)*(?:[([<{].*)?")
_PLACE = re.compile(r"(?:~|\.\.?|[A-Za-z]:)?[/\\](?:[\w.-]+[/\\]+)*[a-z._-]+|\w+://.*")
_MIXED = re.compile(r"(?=.*[A-Za-z]).*\d")


class _Assignment(NamedTuple):
    """`lead` `name` `link` `value`, such as `DB_` `PASSWORD` `=` `hunter2`."""

    lead: str
    name: str
    link: str
    value: str
    is_quoted: bool

    @property
    def kind(self) -> str:
        return _KIND_OF_NAME[self.name.lower()]

    @property
    def is_setting(self) -> bool:
        """A variable of the environment, a URL's parameter or a flag, and so never code."""
        if self.lead.startswith("--"):
            return self.link in ("=", " ") and not self.value.startswith("-")
        return self.link == "=" and (self.name.isupper() or self.lead.startswith(("?", "&", ";")))

    @property
    def is_well_named(self) -> bool:
        """Not `bypass`, `oauth` or `cache_key`."""
        if self.name.lower() == "key":
            return _KEY_OF_SOMETHING_SECRET.search(self.lead) is not None
        return not (self.name in ("pass", "pwd", "sig", "auth") and self.lead[-1:].isalpha())

    @property
    def is_reference(self) -> bool:
        """To a secret that is elsewhere: a path, or an expression in code."""
        value = self.value
        is_code = not (self.is_quoted or self.is_setting) and _CODE.fullmatch(value)
        return bool(_PLACE.fullmatch(value) or (is_code and not value.replace("_", "").isalnum()))

    @property
    def is_chosen_secret(self) -> bool:
        """Not random, but it may be one that a person thought up."""
        name, value = self.name, self.value
        is_mixed = _MIXED.match(value) is not None and " " not in value
        is_assigned = self.link.strip() != "" and not self.link.strip(": ").isalpha()
        if self.kind == "credential":
            return False
        if name.lower() in ("pass", "pwd") and not self.lead.endswith(("_", "-", ";")):
            is_verdict = name == "PASS" and not self.is_setting
            return is_assigned and is_mixed and len(value) >= 6 and not is_verdict
        if self.kind in ("token", "api-key"):
            is_variable = self.is_setting and name.isupper()
            is_stated = self.is_setting or (is_assigned and self.is_quoted)
            return len(value) >= 8 and is_stated and (is_mixed or is_variable)
        if self.is_setting:
            return True
        if not is_assigned:
            return (name == "PASSWORD" and self.is_quoted) or (is_mixed and len(value) >= 6)
        if self.is_quoted:
            return " " not in value or name.isupper() or name.lower() == "passphrase"
        is_yaml = name.isupper() and ":" in self.link and value.islower()
        return len(value) >= 4 and (is_mixed or is_yaml or not _CODE.fullmatch(value))


def _secret(kind: str, match: re.Match[bytes], value: str | None = None) -> Iterator[Finding]:
    found = in_place(kind, match)
    value = found.value if value is None else value
    if value and not _PLACEHOLDER.fullmatch(value):
        yield found._replace(value=value, spreads=is_distinctive(value))


def _named(match: re.Match[bytes]) -> Iterator[Finding]:
    """`DB_PASSWORD=x`, `"apiKey": "x"`, `--token x` and their kin, but not code that names one."""
    name, suffix, link, value = map(text_of, match.group(1, 2, 3, match.lastindex or 0))
    is_quoted = match.lastindex != _BARE
    if not is_quoted:
        value = _AFTER_A_BARE_VALUE.sub("", value)
    is_random = len(value) >= 16 and " " not in value and looks_random(value)
    if suffix and not is_random:  # PASSWORD_FILE, tokenType
        return
    lead = text_of(_LEAD.findall(match.string[max(match.start() - 40, 0) : match.start()])[0])
    found = _Assignment(lead, name, link, value, is_quoted)
    if found.is_well_named and (is_random or found.is_chosen_secret) and not found.is_reference:
        is_prose = link == " " and not is_quoted and value.isalpha()  # the --password option
        for secret in _secret(found.kind, match, value):
            yield secret._replace(spreads=secret.spreads and (is_random or not is_prose))


def _authorization(match: re.Match[bytes]) -> Iterator[Finding]:
    value = text_of(match[1])
    if looks_random(value) or _MIXED.match(value) or (len(value) >= 30 and value.isalnum()):
        yield from _secret("authorization", match)


def _basic(match: re.Match[bytes]) -> Iterator[Finding]:
    try:
        _, colon, password = base64.b64decode(match[1]).decode().partition(":")
    except (binascii.Error, UnicodeDecodeError):
        return
    if colon and password.isprintable():
        yield in_place("authorization", match)
        yield from (found for found in _secret("password", match, password) if found.spreads)


def _cookies(match: re.Match[bytes]) -> Iterator[Finding]:
    values = re.findall(r"=([^\s;]{16,})", text_of(match[1]))
    return (Finding("cookie", value) for value in values if looks_random(value))


def _password(match: re.Match[bytes]) -> Iterator[Finding]:
    return _secret("password", match)


def _token(match: re.Match[bytes]) -> Iterator[Finding]:
    if looks_random(text_of(match[1])):
        yield from _secret("token", match)


def _option(program: str, option: str) -> Rule:
    return Rule([program], rf"{program}\w*(?: [^\n|;&]{{0,200}}?)? {option}{_VALUE}", _password)


RULES = [
    Rule(["pass", "pwd", "secret", "token", "key", "credential", "auth", "sig"], _NAMED, _named),
    Rule(["sessionid"], r"sessionid=(\w{16,})", _token),
    Rule(["bearer "], r"(?i:bearer) +([\w.~+/=-]{7,}[\w=])", _authorization),
    Rule(
        ["authorization"],
        rf"(?i:authorization)(?:{_QUOTE})? *[:=] *(?:{_QUOTE})?(?:\w+ )?([\w.~+/=:-]{{11,}}[\w=])"
        r"(?![\w.~+/=:(-])",
        _authorization,
    ),
    Rule(["basic "], r"Basic +([A-Za-z0-9+/]{6,}={0,2})", _basic),
    Rule(["cookie"], rf"(?i:cookie)(?:{_QUOTE})?: *(?:{_QUOTE})?([^\n\"'\\]{{16,4000}})", _cookies),
    Rule(["://"], r"""://[^\s/:@"']*:(?!\d+[/?#"'])([^\s/"'\\]+)@[\w$<{[]""", _password),
    Rule(["://"], r"://([\w.-]{16,})@\w", _token),
    Rule(["identified by"], r"(?:IDENTIFIED BY|identified by(?= '\S+';)) '([^'\n]+)'", _password),
    _option("curl", r"""(?:-u|--user)[ =]?["']?[^\s:"']*:"""),
    _option("mysql", "-p"),
    _option("mariadb", "-p"),
    _option("redis-cli", "-a "),
    _option("sshpass", "-p ?"),
    _option("docker login", "-p "),
]
