"""Finds secrets by their names, as in `DB_PASSWORD=x`, `"apiKey": "x"` and `--token x`.

Code that only refers to a secret is left alone.
"""

import re
from collections.abc import Iterator

from sessionette.sharing.redaction import assignments
from sessionette.sharing.redaction.assignments import Assignment
from sessionette.sharing.redaction.findings import Finding, Rule, looks_random
from sessionette.sharing.redaction.values import either, has_letters_and_digits, secret

# A tail that leaves the name's meaning as it is: PASSWORD_PROD, but not PASSWORD_FILE.
_WHICH_ONE = re.compile(r"(?i)_?(?:\d*|prod(?:uction)?|staging|dev|test|local|old|new)")
# Leads of `key`: api_key and ?key=, as against cache_key.
_KEY_OF_SOMETHING_SECRET = re.compile(
    r"(?i)(?:api|access|account|admin|app|auth|client|consumer|crypt\w*|deploy|hmac|jwt|licen[cs]e"
    r"|master|private|secret|service\w*|session|shared|signing|subscription|write)[_. -]?$|^[?&]$"
)
_KEY_OF_SOMETHING_ELSE = re.compile(
    r"(?i)(?:cache|foreign|host|idempotency|object|partition|primary|pub(?:lic)?|sort)[_.-]?$"
)
_IDENTIFIER = r"[A-Za-z_$][\w$]*"
# &config.db?.password, get(name)
_CODE = re.compile(rf"[!&*@:]*{_IDENTIFIER}(?:(?:\??\.|::|->){_IDENTIFIER})*(?:[([<{{].*)?")
_PATH_OR_URL = re.compile(
    either(r"(?:~|\.\.?|[A-Za-z]:)?[/\\](?:[\w.-]+[/\\]+)*[a-z._-]+\d*", r"\w+://.*")
)
_NEXT_VARIABLE = re.compile(r"[A-Z]+(?:_[A-Z]+)+=")  # A=SECRET B_NAME=x
_TOKEN_CHARACTERS = re.compile(r"[\w+/=.:~-]+")
_LONG_IN_BOTH_CASES_WITH_DIGITS = re.compile(r"(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[\w+/=-]{24,}")
_NAMES_A_SECRET = re.compile(r"(?i)pass|pwd|psk|secret|hash")


def _judge(match: re.Match[bytes]) -> Iterator[Finding]:
    """Yield the value of a matched assignment, if it seems to be a secret."""
    found = assignments.read(match)
    if not _is_well_named(found):
        return
    value = found.value
    is_random = len(value) >= 16 and " " not in value and looks_random(value)
    is_token = is_random and found.is_assigned and _TOKEN_CHARACTERS.fullmatch(value)
    if not (_WHICH_ONE.fullmatch(found.tail) or is_token):
        return
    is_sure = is_random or _is_chosen_secret(found)
    if (is_sure or _may_be_secret(found)) and not _is_reference(found):
        spreads = is_random or (is_sure and not _may_be_prose(found))
        for finding in secret(found.kind, match, value):
            yield finding._replace(spreads=finding.spreads and spreads)


def _is_well_named(found: Assignment) -> bool:
    """Tell whether the name means a secret, unlike `bypass`, `OLDPWD` or `cache_key`.

    Nor do `oauth` and `X_PATH`, which only contain such a name.
    """
    name, lead = found.name, found.lead
    if found.kind == "credential" and found.link.strip(" \"'`") in ("|", ","):
        return False
    if name.lower() == "key":
        return _is_secret_key(found)
    if name.lower() == "_pat":  # a personal access token, or else a pattern
        return bool(_WHICH_ONE.fullmatch(found.tail) and _TOKEN_CHARACTERS.fullmatch(found.value))
    is_in_a_word = lead[-1:].isalpha() and not lead.endswith(("require", "store", "key"))
    is_folder = name == "PWD" and lead in ("", "OLD")
    return not (is_folder or (name in ("pass", "pwd", "sig", "auth") and is_in_a_word))


def _is_secret_key(found: Assignment) -> bool:
    """Tell whether something called a key is a secret, and not a digest or an id.

    The vaguer the name is, the more random the value must look.
    """
    lead, value = found.lead, found.value
    if _KEY_OF_SOMETHING_SECRET.search(lead):
        return True
    if not lead or _KEY_OF_SOMETHING_ELSE.search(lead):
        return False
    if lead.isupper() and lead.endswith("_"):  # STRIPE_KEY
        return has_letters_and_digits(value) or looks_random(value)
    is_long = _LONG_IN_BOTH_CASES_WITH_DIGITS.fullmatch(value) is not None
    return found.is_assigned and is_long and looks_random(value, 0.27)


def _is_reference(found: Assignment) -> bool:
    """Tell whether the value only points to a secret, as a path or an expression does."""
    value = found.value
    if _PATH_OR_URL.fullmatch(value) or (found.link == " " and _NEXT_VARIABLE.match(value)):
        return True
    is_property = found.fills_line and found.link in ("=", ": ") and found.kind == "password"
    is_data = is_property and has_letters_and_digits(value) and not _NAMES_A_SECRET.search(value)
    if found.is_quoted or found.is_setting or is_data:
        return False
    return _CODE.fullmatch(value) is not None and not value.replace("_", "").isalnum()


def _is_chosen_secret(found: Assignment) -> bool:
    """Tell whether a value that is not random seems a secret that a person thought up."""
    name, value = found.name, found.value
    if found.kind == "credential":
        return False
    if name.lower() in ("_pw", "_psk") and not found.is_setting:
        return found.is_assigned and _is_mixed_word(value, 6)
    if name.lower() in ("pass", "pwd") and not found.lead.endswith(("_", "-", ";")):
        is_stated = found.is_assigned or found.lead.isalpha() or found.lead.startswith("-")
        is_verdict = name == "PASS" and not found.is_setting
        return is_stated and _is_mixed_word(value, 6) and not is_verdict
    if found.kind in ("token", "api-key"):
        is_variable = found.is_setting and name.isupper() and not value.isdigit()
        is_stated = found.is_setting or (found.is_assigned and found.is_quoted)
        return len(value) >= 8 and is_stated and (_is_mixed_word(value) or is_variable)
    if found.is_setting:
        return True
    return _is_assigned_password(found) if found.is_assigned else _is_suggested_password(found)


def _is_assigned_password(found: Assignment) -> bool:
    name, value = found.name, found.value
    if found.is_quoted:
        return " " not in value or name.isupper() or name.lower() == "passphrase"
    is_yaml = name.isupper() and ":" in found.link and value.islower()
    return len(value) >= 4 and (_is_mixed_word(value) or is_yaml or not _CODE.fullmatch(value))


def _is_suggested_password(found: Assignment) -> bool:
    name, value = found.name, found.value
    is_sql = name.lower() == "password" and found.link == " " and found.is_quoted
    if is_sql and (name.isupper() or value.isalnum()):
        return True
    is_another_name = found.link.strip()[-1:] in (",", "|") and _NAMES_A_SECRET.search(value)
    return _is_mixed_word(value, 6) and not is_another_name


def _is_mixed_word(value: str, shortest: int = 0) -> bool:
    return len(value) >= shortest and " " not in value and has_letters_and_digits(value)


def _may_be_secret(found: Assignment) -> bool:
    """Tell whether this is like `password: sunflower`, which could also name a variable."""
    value = found.value
    is_word = len(value) >= 6 and value.isalpha() and value.islower()
    is_stated = found.is_assigned and found.fills_line and found.kind == "password"
    return is_stated and is_word and not _NAMES_A_SECRET.search(value)


def _may_be_prose(found: Assignment) -> bool:
    """Tell whether this is like `--password too`, which could be a sentence about the flag."""
    is_word = not found.is_quoted and found.value.isalpha()
    return found.link == " " and is_word and not found.is_docker_env


RULES = [Rule(assignments.ANCHORS, assignments.PATTERN, _judge)]
