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
_NAMES = {
    "password": "password passwd passphrase passcode pass pwd _pw _psk passwort 密码 パスワード",
    "secret": "secret",
    "token": "token",
    "api-key": "key",
    "credential": "credential credentials auth sig signature sessionid _salt",
}
_KIND_OF_NAME = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_END_OF_NAME = rf"(?:{_QUOTE}\]?|\*\*|&quot;)?"
_ASSIGNS = (
    rf"{_END_OF_NAME}(?:(?::? &?[sS]tr(?:ing)?)?[ \t]{{0,40}}=(?![=>])"
    r"| {0,40}(?::[=-]|=>|:(?!:)|：|%3D)|>(?=[^<\n]{1,500}</))"
    r"(?:\*\*)?[ \t]{0,40}(?:[|>]-?\n +)?"
    # As a pair, perhaps on numbered lines: `name: DB_PASSWORD`, then `value: x`.
    rf'|{_END_OF_NAME},?(?:\s+"Type": "\w+",)?[\s\d→+-]{{0,40}}(?:{_QUOTE})?[vV]alue'
    rf"(?:{_QUOTE})?[:=] ?"
)
# An argument, a default, a comparison, a table's cell or a sentence.
_SUGGESTS = (
    rf"{_END_OF_NAME} ?(?:[,(]|\|\||\?\?|===?) ?(?={_QUOTE})|{_END_OF_NAME} {{1,40}}\| {{1,40}}"
    r"|[ \t]{1,40}(?:(?:for \w+ )?(?i:is|to|of):? )?"
)
_NAMED = (
    rf"(?i:({'|'.join(sorted(_KIND_OF_NAME, key=len, reverse=True))}))"
    rf"(?![a-z])((?:[_\dA-Z]\w{{0,24}}|-data)?+)(?:({_ASSIGNS})|({_SUGGESTS}))"
    rf"""(?:\*\*|&quot;|[bru](?=["'])|""(?="))?{_VALUE}"""
)
_BARE = 9  # its group in `_NAMED`
_LEAD = re.compile(rb"(?: (?=(?i:ipa)))?[\w.-]*?(?:(?=[nrt]\\)|(?![\w.-])[?&;]?)")  # backwards
_OWN_LINE = re.compile(rb"(?:\A|\n)[ \t\d\xe2\x86\x92+-]*[\w.-]*\Z")
_AFTER_A_BARE_VALUE = re.compile(r"&[\w.-]+=|&&|&quot;|%26\w+%3D|;[\w ]+(?:=|$)|</|\*\*$")
_WHICH_ONE = re.compile(r"(?i)_?(?:\d*|prod(?:uction)?|staging|dev|test|local|old|new)")
_KEY_OF_SOMETHING_SECRET = re.compile(
    r"(?i)(?:api|access|account|admin|app|auth|client|consumer|crypt\w*|deploy|hmac|jwt|licen[cs]e"
    r"|master|private|secret|service\w*|session|shared|signing|subscription|write)[_. -]?$|^[?&]$"
)
_KEY_OF_SOMETHING_ELSE = re.compile(
    r"(?i)(?:cache|foreign|host|idempotency|object|partition|primary|pub(?:lic)?|sort)[_.-]?$"
)
_PLACEHOLDER = re.compile(
    r"\$(?:[{(].*|[A-Z_\d]+|[a-z_]+(?::\w+)?)|%\w+%?|%\(.*|[\W_xX]+|[$#]\{.*"
    r"|[<{[(](?!(?=.*\d)[^\s>})\]]{10,}$).*"
    r"|(?i:(?:.*[\W_])?(?:your|example|placeholder|redacted|xxxx+|here)(?:[\W_].*)?)|.*(?:\.\.\.|…)"
    r"|(?i:(?:argon2|base|oauth|pbkdf|sha-?|utf-?)\d{0,3}[a-z]{0,3}(?:-[a-z]+)?)|\d+:\d+|id=\w+,.*"
    r"|(?i:null|none|nil|undefined|true|false|yes|no|on|off|str|string|text|bytes|any|unknown"
    r"|bool|boolean|int|number|required|optional|await|new|if|or|and|not|the|an?|self|this)\??"
)
_CODE = re.compile(r"[!&*@:]*[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)[A-Za-z_$][\w$]*)*(?:[([<{].*)?")
_PLACE = re.compile(r"(?:~|\.\.?|[A-Za-z]:)?[/\\](?:[\w.-]+[/\\]+)*[a-z._-]+\d*|\w+://.*")
_MIXED = re.compile(r"(?=.*[A-Za-z]).*\d")
_TOKEN = re.compile(r"[\w+/=.:~-]+")
_NAMES_A_SECRET = re.compile(r"(?i)pass|pwd|psk|secret|hash")


class _Assignment(NamedTuple):
    """`lead` `name` `link` `value`, such as `DB_` `PASSWORD` `=` `hunter2`."""

    lead: str
    name: str
    link: str
    value: str
    is_assigned: bool  # and not merely suggested
    is_quoted: bool
    fills_line: bool  # as in YAML, INI and .env files

    @property
    def kind(self) -> str:
        return _KIND_OF_NAME[self.name.lower()]

    @property
    def is_setting(self) -> bool:
        """A variable of the environment, a URL's parameter or a flag, and so never code."""
        if self.lead.startswith("--"):
            return self.link in ("=", " ") and not self.value.startswith("-")
        is_parameter = self.lead.startswith(("?", "&", ";"))
        return self.link in ("=", ":-") and (self.name.isupper() or is_parameter)

    @property
    def is_well_named(self) -> bool:
        """Not `bypass`, `oauth`, `OLDPWD` or `cache_key`."""
        name, lead = self.name, self.lead
        if self.kind == "credential" and self.link.strip(" \"'`") in ("|", ","):
            return False
        if name.lower() != "key":
            is_in_a_word = lead[-1:].isalpha() and not lead.endswith(("require", "store", "key"))
            is_folder = name == "PWD" and lead in ("", "OLD")
            return not (is_folder or (name in ("pass", "pwd", "sig", "auth") and is_in_a_word))
        if _KEY_OF_SOMETHING_SECRET.search(lead):
            return True
        if not lead or _KEY_OF_SOMETHING_ELSE.search(lead):
            return False
        if lead.isupper() and lead.endswith("_"):  # STRIPE_KEY
            return _MIXED.match(self.value) is not None or looks_random(self.value)
        return self.is_assigned and _looks_generated(self.value)

    @property
    def is_reference(self) -> bool:
        """To a secret that is elsewhere: a path, or an expression in code."""
        value = self.value
        is_data = self.fills_line and self.link in ("=", ": ") and self.kind == "password"
        is_data = is_data and bool(_MIXED.match(value)) and not _NAMES_A_SECRET.search(value)
        is_code = not (self.is_quoted or self.is_setting or is_data) and _CODE.fullmatch(value)
        return bool(_PLACE.fullmatch(value) or (is_code and not value.replace("_", "").isalnum()))

    @property
    def is_chosen_secret(self) -> bool:
        """Not random, but it may be one that a person thought up."""
        name, value, is_assigned = self.name, self.value, self.is_assigned
        is_mixed = _MIXED.match(value) is not None and " " not in value
        if self.kind == "credential":
            return False
        if name.lower() in ("_pw", "_psk") and not self.is_setting:
            return is_assigned and is_mixed and len(value) >= 6
        if name.lower() in ("pass", "pwd") and not self.lead.endswith(("_", "-", ";")):
            is_stated = is_assigned or self.lead.isalpha() or self.lead.startswith("-")
            is_verdict = name == "PASS" and not self.is_setting
            return is_stated and is_mixed and len(value) >= 6 and not is_verdict
        if self.kind in ("token", "api-key"):
            is_variable = self.is_setting and name.isupper() and not value.isdigit()
            is_stated = self.is_setting or (is_assigned and self.is_quoted)
            return len(value) >= 8 and is_stated and (is_mixed or is_variable)
        if self.is_setting:
            return True
        if not is_assigned:
            is_sql = name.lower() == "password" and self.link == " " and self.is_quoted
            is_another_name = self.link.strip()[-1:] in (",", "|") and _NAMES_A_SECRET.search(value)
            if is_sql and (name.isupper() or value.isalnum()):
                return True
            return is_mixed and len(value) >= 6 and not is_another_name
        if self.is_quoted:
            return " " not in value or name.isupper() or name.lower() == "passphrase"
        is_yaml = name.isupper() and ":" in self.link and value.islower()
        return len(value) >= 4 and (is_mixed or is_yaml or not _CODE.fullmatch(value))

    @property
    def may_be_secret(self) -> bool:
        """`password: sunflower`, which may as well be code that names a variable."""
        value = self.value
        is_word = len(value) >= 6 and value.isalpha() and value.islower()
        is_stated = self.is_assigned and self.fills_line and self.kind == "password"
        return is_stated and is_word and not _NAMES_A_SECRET.search(value)


def _looks_generated(value: str) -> bool:
    """Enough to go by where the name says little: no digest, id or identifier."""
    is_token = re.fullmatch(r"(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[\w+/=-]{24,}", value)
    return bool(is_token) and looks_random(value, 0.27)


def _secret(kind: str, match: re.Match[bytes], value: str | None = None) -> Iterator[Finding]:
    found = in_place(kind, match)
    value = found.value if value is None else value
    if value and not _PLACEHOLDER.fullmatch(value):
        yield found._replace(value=value, spreads=is_distinctive(value))


def _assignment(match: re.Match[bytes]) -> _Assignment:
    name, assigns, suggests, whole = map(text_of, match.group(1, 3, 4, match.lastindex or 0))
    is_quoted = match.lastindex != _BARE
    value = whole if is_quoted else _AFTER_A_BARE_VALUE.split(whole, 1)[0].rstrip(",;.:)}]")
    data, (start, end) = match.string, match.span()
    before = data[max(start - 60, 0) : start]
    lead = _LEAD.match(before[::-1])
    is_last = value == whole and data[end : end + 1] in b"\r\n"
    return _Assignment(
        text_of(lead and lead[0][::-1]),
        name,
        assigns or suggests,
        value,
        is_assigned=bool(assigns),
        is_quoted=is_quoted,
        fills_line=is_last and bool(assigns and _OWN_LINE.search(before)),
    )


def _named(match: re.Match[bytes]) -> Iterator[Finding]:
    """`DB_PASSWORD=x`, `"apiKey": "x"`, `--token x` and their kin, but not code that names one."""
    found = _assignment(match)
    if not found.is_well_named:
        return
    value = found.value
    is_random = len(value) >= 16 and " " not in value and looks_random(value)
    is_the_secret_itself = _WHICH_ONE.fullmatch(text_of(match[2]))  # not PASSWORD_FILE, tokenType
    if not (is_the_secret_itself or (is_random and found.is_assigned and _TOKEN.fullmatch(value))):
        return
    is_sure = is_random or found.is_chosen_secret
    if (is_sure or found.may_be_secret) and not found.is_reference:
        is_prose = found.link == " " and not found.is_quoted and value.isalpha()  # --password too
        for secret in _secret(found.kind, match, value):
            spreads = secret.spreads and (is_random or (is_sure and not is_prose))
            yield secret._replace(spreads=spreads)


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


def _before_tcp(match: re.Match[bytes]) -> Iterator[Finding]:
    """Go's `user:password@tcp(host)`."""
    before = text_of(match.string[max(match.start() - 120, 0) : match.start()])
    if (found := re.search(r"(\w+:)([^\s:\"'`]+)\Z", before)) and not _PLACEHOLDER.fullmatch(
        found[2]
    ):
        yield Finding("password", found[2], found[1], is_distinctive(found[2]))


def _option(program: str, option: str) -> Rule:
    others = r"(?: (?:[^\n|;&]|(?<=\\)\n){0,200}?)?"
    return Rule([program], rf"{program}\w{{0,9}}{others} {option}{_VALUE}", _password)


RULES = [
    Rule(["pass", "pwd", "secret", "token", "key", "credential", "auth", "sig"], _NAMED, _named),
    Rule(["_pw", "_psk", "_salt", "密码", "パスワード"], _NAMED, _named),
    Rule(["sessionid"], r"sessionid=(\w{16,})", _token),
    Rule(["bearer "], r"(?i:bearer) +([\w.~+/=-]{7,}[\w=])", _authorization),
    Rule(
        ["authorization"],
        rf"(?i:authorization)(?:{_QUOTE})? *[:=] *(?:{_QUOTE})?(?:\w{{1,20}} )?"
        r"([\w.~+/=:-]{12,4000}+)(?<=[\w=])(?!\()",
        _authorization,
    ),
    Rule(["basic "], r"Basic +([A-Za-z0-9+/]{6,}={0,2})", _basic),
    Rule(["cookie"], rf"(?i:cookie)(?:{_QUOTE})?: *(?:{_QUOTE})?([^\n\"'\\]{{16,4000}})", _cookies),
    Rule(["://"], r"""://[^\s/:@"']*:(?!\d+[/?#"',])([^\s/"'\\]+)@[\w$<{[]""", _password),
    Rule(["://"], r"://([\w.-]{16,})@\w", _token),
    Rule(["identified by"], r"(?:IDENTIFIED BY|identified by(?= '\S+';)) '([^'\n]+)'", _password),
    _option("curl", r"""(?:-u|--user)[ =]?["']?[^\s:"']*:"""),
    _option("mysql", "-p"),
    _option("mariadb", "-p"),
    _option("redis-cli", "-a "),
    _option("sshpass", "-p ?"),
    _option("docker login", "-p "),
    _option("az login", "-p "),
    _option("mongo", r"-u \S+ -p "),
    _option("sqlcmd", "-P ?"),
    _option("gh secret set", "(?:--body|-b)[ =]"),
    Rule(["-securestring "], rf"-SecureString (?:-String )?{_VALUE}(?= -AsPlainText)", _password),
    Rule(
        ["echo "],
        rf"echo (?:-n )?{_VALUE} ?\| ?(?:sudo -S|[^\n|]{{0,99}}-password-stdin)",
        _password,
    ),
    Rule(
        ["auth=(", "basicauth("],
        rf"""\w+=?\(["'][^"'\n]{{1,99}}["'], ?(?=["']){_VALUE}""",
        _password,
    ),
    Rule(["machine "], rf"machine [\w.-]+\s+login \S+\s+password {_VALUE}", _password),
    Rule(["--from-literal="], rf"--from-literal=[\w.-]*(?i:pass\w*|secret)={_VALUE}", _password),
    Rule([":5432:"], r":5432:[\w*-]+:[\w-]+:([^\s\"'\\]+)", _password),
    Rule(["@tcp("], "@", _before_tcp),
    Rule(["$2", "$6$", "$argon2"], r"\$(?:2[aby]|6|argon2\w+)\$[\w$./+=,]{50,200}", _password),
]
