"""Patterns for how a secret's value is written, and for placeholders that are no secret."""

import re
from collections.abc import Iterator

from sessionette.sharing.redaction.findings import Finding, in_place, is_distinctive


def either(*patterns: str) -> str:
    """Return a pattern for the first of these that matches.

    This lets each alternative have a line, and an example, of its own.
    """
    return f"(?:{'|'.join(patterns)})"


QUOTE = r"""\\*["'`]"""  # of any kind, perhaps escaped
# Put this after a pattern's other groups, so that the value is the last group that matched.
VALUE = either(
    r'"((?:[^"\\\n]|\\.){1,500})"',  # "x"
    r'\\+"([^"\\\n]{1,500})\\+"',  # \"x\"
    r"'([^'\n]{1,500})'",  # 'x'
    r"`([^`\s]{1,500})`",  # `x`
    r"""(?P<bare>[^\s"'`\\]{1,2000})""",
)

_KEYWORDS = """null none nil undefined true false yes no on off str string text bytes any unknown
    bool boolean int number required optional await new if or and not the a an self this""".split()
_PLACEHOLDER = re.compile(
    either(
        r"\$(?:[{(].*|[A-Z_\d]+|[a-z_]+(?::\w+)?)",  # ${X}, $(cat x), $X, $env:X
        r"%\w+%?|%\(.*|#\{.*",  # %X%, %s, %(x)s, #{x}
        r"[\W_xX]+",  # ****, xxxx
        r"[<{[(](?!(?=.*\d)[^\s>})\]]{10,}$).*",  # <token>, {x}, but not [a1b2c3d4e5
        r"(?i:(?:.*[\W_])?(?:your|example|placeholder|redacted|xxxx+|here)(?:[\W_].*)?)",  # your-x
        r".*(?:\.\.\.|…)",  # sk-...
        r"(?i:(?:argon2|base|oauth|pbkdf|sha-?|utf-?)\d{0,3}[a-z]{0,3}(?:-[a-z]+)?)",  # sha256
        r"(?:[12&]?>>?(?:&[\d-]|[/~$].*|[\w-]+\.\w+)?|\|\|?[a-z]*)[;)|&]*",  # 2>/dev/null, |wc
        r"\d+:\d+",  # -p3306:3306
        r"id=\w+,.*",  # --secret id=npmrc,src=.npmrc
        rf"(?i:{'|'.join(_KEYWORDS)})\??",  # null, String?
    )
)
_LETTERS_AND_DIGITS = re.compile(r"(?=.*[A-Za-z]).*\d")


def is_placeholder(value: str) -> bool:
    return _PLACEHOLDER.fullmatch(value) is not None


def has_letters_and_digits(value: str) -> bool:
    return _LETTERS_AND_DIGITS.match(value) is not None


def secret(kind: str, match: re.Match[bytes], value: str | None = None) -> Iterator[Finding]:
    """Yield a finding for `value`, or else the match's last group, unless it is a placeholder."""
    found = in_place(kind, match)
    value = found.value if value is None else value
    if value and not is_placeholder(value):
        yield found._replace(value=value, spreads=is_distinctive(value))


def password(match: re.Match[bytes]) -> Iterator[Finding]:
    """Yield the match's last group as a password, unless it is a placeholder."""
    return secret("password", match)
