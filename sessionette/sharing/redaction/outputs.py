"""Finds bare secrets that only the other half of a call gives away.

The command `echo $DB_PASSWORD` names one, and its output is the value. So it is with a tool that
reads or writes a key file, and with a browser's field and what is typed into it.
"""

import re
from collections.abc import Iterator
from typing import Any

from sessionette.sharing.redaction.findings import Call, Finding, Rule, text_of
from sessionette.sharing.redaction.names import kind_named, words_of
from sessionette.sharing.redaction.shapes import (
    found_at,
    is_chosen,
    is_generated,
    is_hex,
    is_likely,
    is_phrase,
    is_technical,
    is_word,
)
from sessionette.sharing.redaction.values import either
from sessionette_ingest.shell import steps_of

_GIVES_A_SECRET = re.compile(
    either(
        r"\b(?:vault|bao) (?:kv get|read|login|operator|token)|\bop (?:read|item get)",
        r"\b(?:go|l)?pass (?:show|[\w.-]+/)|\b(?:bw|rbw|keyring) get|secret-tool lookup",
        r"find-(?:generic|internet)-password|keepassxc-cli show|--with-decryption|\bkms decrypt",
        r"\b(?:get|view|show|access|read|print|create|generate)[ -](?:\w+-){0,2}(?:secret|token)",
        r"\bsecrets? (?:get|show|read|view|reveal|download|versions access)|\bauth token",
        r"get-(?:login-)?password",
        r"\b(?:sops|gpg|age|ansible-vault)\b.{0,40} (?:-d|-*decrypt|view)\b",
        r"openssl (?:rand|passwd)|\b(?:pwgen|mkpasswd)\b|wg gen[kp]|token_(?:hex|urlsafe)",
        r"/dev/urandom|randomBytes\(|generate_key\(|\bkeys list|(?i:config get requirepass)",
    )
)
_HINT = re.compile(r"pass|pw|secret|token|key|cred|salt|mnemonic|seed|_pat|pin|jwt|psk|\.pem")
_NAME = re.compile(r"[\w.-]+")
# These search for a word or change a file, so that naming a secret does not print it.
_PRINTS_NO_VALUE = re.compile(
    r"git (?!config|cred).*|gh|go|gofmt|pytest|cargo|rg|grep|find|ls|cd|wc|rm|mkdir|chmod|touch"
)
_SECRET_FILE = re.compile(
    r"(?:^|/)(?:\.?secrets?/[\w-]+(?:\.txt)?|[\w.-]+\.key|id_(?:rsa|ed25519|ecdsa))$"
)
_LINE = re.compile(
    rb"""(?m)^(?: *\d+(?:\t|\xe2\x86\x92))?[ \t]*+["']?([^\r\n]{1,2000}?)["',%]?\r?$"""
)
_LABELLED = re.compile(rb"""[\w"' ./-]{1,60}?(?::\s+|":|=\s*|\s{2,})["']?([^\s"']+)""")
_ABOUT_THE_VALUE = re.compile(
    rb"(?i)(?:id|arn|name|version|time|date|at|type|path|sha|commit|issue|ticket|task|branch)\W+$"
)
_WRAPPING = re.compile(r"(?:Exit code|Wall time|Output|Chunk ID|Process exited|Original token)\b")
_OTHER_TOOLS = {"grep", "glob", "search", "write", "edit", "patch"}
_MOST_LINES = 40
_FIELD = re.compile(
    r"(?i)selector|element|field|label|name|placeholder|ref|target|locator|id$|key$"
)
_TYPED = re.compile(r"(?i)text|value|keys|input|content|string|data")


def in_call(call: Call) -> Iterator[Finding]:
    """Yield the secrets that a call's input names, and that stand bare in it or in its output."""
    if call.command:
        kind = _printed_by(call.command)
    else:
        yield from _typed(call.input, call.output)
        kind = _read_by(call)
    if kind:
        yield from _bare_values(kind, call.output.encode())


def _printed_by(command: str) -> str | None:
    """Return the kind of secret that a command line may print."""
    if len(command) > 2000:
        return None
    if _GIVES_A_SECRET.search(command):
        return "secret"
    if not (_HINT.search(command.lower()) and any(map(_kind_in, command.split()))):
        return None
    steps = steps_of(command, "bash", None, None)
    if not steps:  # not for a POSIX shell
        return next(filter(None, map(_kind_in, command.split())))
    for step in steps:
        is_cut = step.is_piped and step.program in ("grep", "rg")
        if is_cut or not _PRINTS_NO_VALUE.fullmatch(step.program):
            words = (word for word in step.arguments if step.program != "echo" or "$" in word)
            if kind := next(filter(None, map(_kind_in, words)), None):
                return kind
    return None


def _kind_in(word: str) -> str | None:
    if _SECRET_FILE.search(word[-200:]):
        return "secret"
    return next(filter(None, map(kind_named, _NAME.findall(word))), None)


def _read_by(call: Call) -> str | None:
    """Return the kind of secret that a tool's name, or a short argument such as a path, names."""
    if kind := kind_named(call.tool):
        return kind
    if _OTHER_TOOLS & set(words_of(call.tool)) or not isinstance(call.input, dict):
        return None
    short = (text for text in call.input.values() if isinstance(text, str) and len(text) < 200)
    names = (text for text in short if " " not in text or text.lower().startswith("select "))
    return next(filter(None, map(_kind_in, names)), None)


def _bare_values(kind: str, output: bytes) -> Iterator[Finding]:
    """Yield the lines of a short output that look like secrets, or its only line."""
    if output.count(b"\n") > _MOST_LINES:
        return
    lines = [line for line in _LINE.finditer(output) if not _WRAPPING.match(text_of(line[1]))]
    for line in lines:
        value = text_of(line[1])
        is_alone = len(lines) == 1 and (is_word(value) or value.isdigit() or is_phrase(value))
        if is_generated(value) or is_chosen(value) or (is_alone and len(value) >= 4):
            is_commit = is_hex(value) and len(value) in (7, 8, 40) and len(lines) > 1
            if not is_commit:
                yield from found_at(kind, output, *line.span(1))
                continue
        for pair in _LABELLED.finditer(output, *line.span(1)):
            value = text_of(pair[1])
            is_about = _ABOUT_THE_VALUE.search(output, pair.start(), pair.start(1))
            if (is_generated(value) or is_chosen(value)) and not is_about:
                yield from found_at(kind, output, *pair.span(1))


def _typed(arguments: Any, output: str) -> Iterator[Finding]:
    """Yield what goes into a field, variable or file that a neighbouring argument names."""
    waiting = [arguments]
    while waiting:
        item = waiting.pop()
        if isinstance(item, list):
            waiting += item
        elif isinstance(item, dict):
            waiting += item.values()
            texts = {name: text for name, text in item.items() if isinstance(text, str)}
            for name, text in texts.items():
                if _TYPED.match(name) and len(text) < 500 and (kind := _field_of(texts, name)):
                    yield from _entered(kind, name, text.strip(), output)


def _field_of(arguments: dict[str, str], typed: str) -> str | None:
    for name, text in arguments.items():
        if name != typed and len(text) < 200:
            if name.endswith("path") and (
                kind := _kind_in(text.rpartition("/")[2]) or _is_key(text)
            ):
                return kind if "\n" not in arguments[typed].strip() else None
            if _FIELD.search(name) and (kind := kind_named(text) or _kind_in(text)):
                return kind
    return None


def _is_key(path: str) -> str | None:
    return "secret" if _SECRET_FILE.search(path) else None


def _entered(kind: str, name: str, value: str, output: str) -> Iterator[Finding]:
    if value and not (is_technical(value) and not value.isdigit()):
        yield Finding(kind, value, f'{name}":"', is_likely(value))
        data = output.encode()
        for echo in re.finditer(rb"""["'](%b)["']""" % re.escape(value.encode()), data):
            yield from found_at(kind, data, *echo.span(1))


def _pasted(match: re.Match[bytes]) -> Iterator[Finding]:
    if kind := _printed_by(text_of(match[1])):
        yield from _bare_values(kind, match[2])


# A terminal's text that someone pasted: a prompt, a command, and the lines up to the next prompt.
RULES = [
    Rule(
        ["$ ", "% ", "❯ ", "> ", "# "],
        r"(?:[$%]|❯|(?<=\S)[>#]) ([a-zG][^\n]{3,300}+)\n"
        r"((?:(?![^\n]{0,80}[$%#] |```)[^\n\x1b]{1,500}+\n?){1,6})",
        _pasted,
    )
]
