"""Parses a name that suggests a secret, and the value after it, in any syntax.

The `named` module decides whether that value is a secret.
"""

import re
from typing import NamedTuple

from sessionette.sharing.redaction.findings import text_of
from sessionette.sharing.redaction.values import QUOTE, VALUE, either

_NAMES = {
    "password": "password passwd passphrase passcode pass pwd _pw _psk passwort 密码 パスワード",
    "secret": "secret",
    "token": "token _pat",
    "api-key": "key",
    "credential": "credential credentials auth sig signature sessionid _salt",
}
_KIND_OF_NAME = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_NAME = "|".join(sorted(_KIND_OF_NAME, key=len, reverse=True))
_TAIL = r"(?:[_\dA-Z]\w{0,24}|-data)?+"  # PASSWORD_FILE, tokenType, client-key-data
_END_OF_NAME = rf"(?:{QUOTE}\]?|\*\*|&quot;)?"  # "name", env["name"], **name**
_OPERATOR = either(
    r"(?::? &?[sS]tr(?:ing)?)?[ \t]{0,40}=(?![=>])",  # name = x, name: str = x
    r" {0,40}(?::[=-]|=>|:(?!:)|：|%3D)",  # name := x, ${name:-x}, name => x, name: x
    r">(?=[^<\n]{1,500}</)",  # <name>x</name>
)
_YAML_BLOCK = r"(?:[|>]-?\n +)?"  # name: |
_TO_NEXT_FIELD = r',?(?:\s+"Type": "\w+",)?[\s\d→+-]{0,40}'  # over line numbers and a diff's signs
_ASSIGNS = _END_OF_NAME + either(
    rf"{_OPERATOR}(?:\*\*)?[ \t]{{0,40}}{_YAML_BLOCK}",
    rf"{_TO_NEXT_FIELD}(?:{QUOTE})?[vV]alue(?:{QUOTE})?[:=] ?",  # key="name" value="x"
)
_SUGGESTS = either(
    rf"{_END_OF_NAME} ?(?:[,(]|\|\||\?\?|===?) ?(?={QUOTE})",  # get("name", "x"), name || "x"
    rf"{_END_OF_NAME} {{1,40}}\| {{1,40}}",  # | name | x |
    r"[ \t]{1,40}(?:(?:for \w+ )?(?i:is|to|of):? )?",  # --name x, the name for staging is x
)
_BEFORE_VALUE = r"""(?:\*\*|&quot;|[bru](?=["'])|""(?="))?"""  # **x**, b"x", a triple quote

# Every name begins with one of these.
ANCHORS = [
    *"pass pwd secret token key credential auth sig".split(),
    *"_pw _psk _pat _salt 密码 パスワード".split(),
]
PATTERN = (
    rf"(?P<name>(?i:{_NAME}))(?![a-z])(?P<tail>{_TAIL})"
    rf"(?:(?P<assigns>{_ASSIGNS})|(?P<suggests>{_SUGGESTS})){_BEFORE_VALUE}{VALUE}"
)

_LOOK_BACK = 60
# Matched against the reversed text before the name.
_LEAD = re.compile(
    rb"(?: (?=(?i:ipa)))?"  # the space in `API key`
    rb"[\w.-]*?"
    rb"(?:(?=[nrt]\\)|(?![\w.-])[?&;]?)"  # back to an escape such as \n, or the word's start
)
_LINE_START = rb"(?:\A|\n)[ \t\d\xe2\x86\x92+-]*"  # with a number, `→` or a diff's sign
_STARTS_LINE = re.compile(_LINE_START + rb"[\w.-]*\Z")
_FOLLOWS_ENV = re.compile(_LINE_START + rb"ENV +\w*\Z")
_AFTER_A_BARE_VALUE = re.compile(
    either(
        r"&[\w.-]+=|%26\w+%3D",  # a URL's next parameter
        r";[\w ]+(?:=|$)",  # a connection string's
        r"&&|&quot;|</|\*\*$",  # the next command, or closing markup
    )
)


class Assignment(NamedTuple):
    """A name and its value, in parts.

    In `DB_PASSWORD_PROD=hunter2`, `lead` is `DB_`, `name` is `PASSWORD`, `tail` is `_PROD`, `link`
    is `=` and `value` is `hunter2`.
    """

    lead: str
    name: str
    tail: str
    link: str
    value: str
    is_assigned: bool  # and not merely suggested
    is_quoted: bool
    fills_line: bool  # as in YAML, INI and .env files
    is_docker_env: bool  # `ENV NAME value`

    @property
    def kind(self) -> str:
        return _KIND_OF_NAME[self.name.lower()]

    @property
    def is_setting(self) -> bool:
        """Whether this is an environment variable, URL parameter or flag, and so not code."""
        if self.is_docker_env:
            return True
        if self.lead.startswith("--"):
            return self.link in ("=", " ") and not self.value.startswith("-")
        is_parameter = self.lead.startswith(("?", "&", ";"))
        return self.link in ("=", ":-") and (self.name.isupper() or is_parameter)


def read(match: re.Match[bytes]) -> Assignment:
    """Return the assignment that a match of `PATTERN` found."""
    name, tail, assigns, suggests = map(text_of, match.group("name", "tail", "assigns", "suggests"))
    whole, is_quoted = text_of(match[match.lastindex or 0]), match.lastgroup != "bare"
    value = whole if is_quoted else _AFTER_A_BARE_VALUE.split(whole, 1)[0].rstrip(",;.:)}]")
    data, (start, end) = match.string, match.span()
    before = data[max(start - _LOOK_BACK, 0) : start]
    lead = _LEAD.match(before[::-1])
    ends_line = value == whole and data[end : end + 1] in b"\r\n"
    return Assignment(
        text_of(lead and lead[0][::-1]),
        name,
        tail,
        assigns or suggests,
        value,
        is_assigned=bool(assigns),
        is_quoted=is_quoted,
        fills_line=ends_line and bool(assigns and _STARTS_LINE.search(before)),
        is_docker_env=ends_line and suggests.isspace() and bool(_FOLLOWS_ENV.search(before)),
    )
