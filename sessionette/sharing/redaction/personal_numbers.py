"""Finds the numbers of phones, cards, bank accounts and national ids.

A number counts if its checksum holds and its form is unmistakable, or if a label precedes it.
"""

import re
from collections.abc import Iterator
from functools import partial
from importlib import import_module

import phonenumbers
from stdnum import iban, luhn, numdb

from sessionette.sharing.redaction.findings import Finding, Rule, text_of
from sessionette.sharing.redaction.shapes import found_at, placed

# By python-stdnum's name for each: the form in which it needs no label.
_NATIONAL_IDS = {
    "us.ssn": r"\d{3}-\d\d-\d{4}",
    "br.cpf": r"\d{3}\.\d{3}\.\d{3}-\d\d",
    "ch.ssn": r"756\.\d{4}\.\d{4}\.\d\d",
    "cn.ric": r"\d{6}(?:19|20)\d{9}[\dX]",
    "es.dni": r"\d{8}-?[A-Z]",
    "fr.nir": r"[12] \d\d \d\d \d\d \d{3} \d{3} \d\d",
    "in_.aadhaar": r"(?<![\da-f:]{4} )\d{4} \d{4} \d{4}(?! [\da-f]{4})",
    "kr.rrn": r"\d{6}-[1-4]\d{6}",
    "se.personnummer": r"(?:19|20)?\d{6}-\d{4}",
}
_FORMS = {
    "card": r"(?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6[0245]\d\d|35\d\d)(?:[ -]?\d{4}){3}"
    r"|3[0467]\d\d[ -]?\d{6}[ -]?\d{4,5}",
    "phone": r"\(\d{3}\) ?\d{3}[ -]\d{4}|\d{3}-\d{3}-\d{4}|\d{3}\.\d{3}\.\d{4}",
    **{name.replace(".", "__"): form for name, form in _NATIONAL_IDS.items()},
}
_ANY_FORM = "|".join(f"(?P<{name}>{form})" for name, form in _FORMS.items())
_NUMBER = re.compile(rf"(?<![\w.+-])(?:{_ANY_FORM})(?!\w|[.-]\d)".encode())
_DIGITS = re.compile(rb"\d[\d .()-]{6,}+\d?")  # a quick first look
_IBAN = r"(?<!\w)[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b"
_IBAN_COUNTRIES = [prefix[1].lower() for prefix in numdb.get("iban").prefixes]
_LABELS = {
    "phone": "phone|mobile|tel|fax|whatsapp|call me|cell",
    "national-id": "ssn|social security|national id|national_id|national insurance|nino|passport"
    "|tax id|tax_id|taxid|steuer|aadhaar|cpf|dni|bsn|pesel|personnummer|codice fiscale|nhs|sin",
    "bank-account": "account n|account_n|accountn|acct|routing|sort code|sort_code|bank account",
}
_AFTER_A_LABEL = (
    r"(?i:[ _-]?(?:n?umber|n?o\.?|nr|num|id|at|on))?(?![a-z])[^\w\n]{1,6}?(?:is )?"
    r"((?:[A-Z]{1,6} ?)?[+(]{0,2}\d[\dA-Z ()./-]{4,22}[\dA-Z])(?![\w:])"
)


def unlabelled(data: bytes) -> Iterator[Finding]:
    """Yield the numbers that their form and checksum give away."""
    for digits in _DIGITS.finditer(data):
        for match in _NUMBER.finditer(data, max(digits.start() - 1, 0), digits.end() + 6):
            if kind := _kind_of(match.lastgroup or "", match[0].decode()):
                yield placed(kind, data, *match.span(), spreads=False)


def _kind_of(form: str, number: str) -> str | None:
    if form == "card":
        return "card-number" if luhn.is_valid(re.sub(r"\D", "", number)) else None
    if form == "phone":
        return "phone" if phonenumbers.is_valid_number(phonenumbers.parse(number, "US")) else None
    is_valid = import_module(f"stdnum.{'.'.join(form.rsplit('__', 1))}").is_valid(number)
    return "national-id" if is_valid else None


def _iban(match: re.Match[bytes]) -> Iterator[Finding]:
    number = match[0].decode()
    while number and not iban.is_valid(number, check_country=False):  # a word may have followed it
        number = number.rpartition(" ")[0]
    yield from found_at(
        "bank-account", match.string, match.start(), match.start() + len(number), True
    )


def _international(match: re.Match[bytes]) -> Iterator[Finding]:
    is_in_a_diff = match.string[match.start() - 1 : match.start()] == b"\n"
    leniency = phonenumbers.Leniency.VALID if is_in_a_diff else phonenumbers.Leniency.POSSIBLE
    for found in phonenumbers.PhoneNumberMatcher(text_of(match[0]), None, leniency, max_tries=3):
        yield from found_at(
            "phone", match.string, match.start() + found.start, match.start() + found.end, True
        )


def _labelled(kind: str, match: re.Match[bytes]) -> Iterator[Finding]:
    number = text_of(match[1])
    is_date = re.match(r"\d{4}-\d\d-\d\d|\d+\.\d+(?:\.\d+\.\d+)?$", number)
    if sum(map(str.isdigit, number)) >= (7 if kind == "phone" else 6) and not is_date:
        yield placed(kind, match.string, *match.span(1), spreads=len(number) >= 9)


RULES = [
    Rule(
        [f"+{digit}" for digit in "123456789"],
        r"(?<![\w+.:)])\+\d[\d ().-]{7,20}\d(?!\w)",
        _international,
    ),
    Rule(
        [f"{country}{digit}" for country in _IBAN_COUNTRIES for digit in range(10)],
        _IBAN,
        _iban,
    ),
    *(
        Rule(
            labels.split("|"),
            rf"(?:(?<![A-Za-z])|(?=[A-Z][a-z])|(?=phone))(?i:{labels}){_AFTER_A_LABEL}",
            partial(_labelled, kind),
        )
        for kind, labels in _LABELS.items()
    ),
]
