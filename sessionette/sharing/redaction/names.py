"""Tells whether the name of a variable, column, field or file means that it holds a secret."""

import re
from functools import lru_cache

PASSWORD_WORDS = """password passwd passphrase passcode passwort kennwort wachtwoord contraseña
    contrasena senha hasło lösenord пароль 密码 密碼 パスワード 비밀번호""".split()
# Every telling name holds one of these.
STEMS = [
    *"pass pw psk pin secret salt pepper mnemonic seed phrase otp cvv cvc token key cred".split(),
    *"recovery backup jwt answer".split(),
    *(word for word in PASSWORD_WORDS if not word.startswith("pass")),
    "Пароль",  # anchors ignore the case of ASCII letters only
]

_KIND_OF_ENDING = {
    "password": rf"\S*(?:{'|'.join(PASSWORD_WORDS)})s?|pass (?:word|phrase|code)|mot de passe"
    r"|(?:db|ssh|pg|smtp|admin|root|user|store|key)?(?:pass|pwd?)"
    r"|(?:security|secret) answer|psk|pin(?: code)?|cv[cv]",
    "secret": r"\S*secrets?|salts?|pepper|mnemonics?|t?otp|(?:wallet|t?otp|mfa|fa|master) seed"
    r"|(?:seed|recovery|backup|secret|mnemonic|wallet) (?:phrase|words)"
    r"|(?:recovery|backup|security|verification|access|time|mfa|fa|t?otp) codes?",
    "token": r"\S*tokens?|pat|jwt|bearer",
    "api-key": r"(?:api|access|account|admin|app|auth|client|consumer|\w*crypt\w*|deploy|hmac|jwt"
    r"|licen[cs]e|master|priv(?:ate)?|secret|service|role|session|shared|signing|subscription"
    r"|unseal|recovery|product|stream|webhook) ?keys?|key base",
    "credential": r"creds?|credentials?",
}
# Words that say which one it is, or in what form, and leave the meaning as it is.
_QUALIFIERS = """prod production staging stage dev test local live old new current previous next
    primary secondary backup value values string text plain plaintext raw hex b base encoded hash
    list confirm confirmation again field input textbox box txt v""".split()
_TELLING = {
    kind: re.compile(rf"(?:^| )(?:{ending})(?: (?:{'|'.join(_QUALIFIERS)}))*$")
    for kind, ending in _KIND_OF_ENDING.items()
}
_NOT_TELLING = re.compile(
    r"^(?:is|has|use|no|num|max|min|show|hide|ask|forgot|require|needs?|total|allow|skip) "
    r"|\b(?:input|output|cached?|read|page|design|css|color|prompt|completion|cancel\w*) tokens?$"
    r"|^(?:old ?)?pwd$|^tokens$"
)
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+")
_LONGEST = 80


def words_of(name: str) -> list[str]:
    """Split a name in any style into its words, in lower case and without digits."""
    return [word.lower() for word in _WORD.findall(name[-_LONGEST:])]


@lru_cache(4096)
def kind_named(name: str) -> str | None:
    """Return the kind of secret that a name stands for, unlike `PASSWORD_FILE` or `sort_key`."""
    words = " ".join(words_of(name))
    if _NOT_TELLING.search(words) and name != "pwd":
        return None
    kind = next((kind for kind, telling in _TELLING.items() if telling.search(words)), None)
    is_providers = re.fullmatch(r"(?!SORT|CACHE|PRIMARY|PARTITION|\w*PUB)[A-Z\d_]+_KEYS?", name)
    return kind or ("api-key" if is_providers else None)
