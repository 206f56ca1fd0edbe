"""Passwords that are known by their place in a command, or in a file that commands read."""

from collections.abc import Sequence

from sessionette.sharing.redaction.findings import Rule
from sessionette.sharing.redaction.values import VALUE, password

# Within one command, which a backslash may continue on the next line.
_OTHER_ARGUMENTS = r"(?: (?:[^\n|;&]|(?<=\\)\n){0,200}?)?"
_PASSWORD_OPTIONS = {
    "curl": r"""(?:-u|--user)[ =]?["']?[^\s:"']*:""",  # -u ann:x
    "mysql": "-p",
    "mariadb": "-p",
    "redis-cli": "-a ",
    "sshpass": "-p ?",
    "docker login": "-p ",
    "az login": "-p ",
    "mongo": r"-u \S+ -p ",
    "sqlcmd": "-P ?",
    "gh secret set": "(?:--body|-b)[ =]",
}


def _rule(anchors: Sequence[str], pattern: str) -> Rule:
    return Rule(anchors, pattern, password)


RULES = [
    # mysql -h db -px, and likewise mysqldump
    *(
        _rule([program], rf"{program}\w{{0,9}}{_OTHER_ARGUMENTS} {option}{VALUE}")
        for program, option in _PASSWORD_OPTIONS.items()
    ),
    # create user ann IDENTIFIED BY 'x'
    _rule(["identified by"], r"(?:IDENTIFIED BY|identified by(?= '\S+';)) '([^'\n]+)'"),
    # ConvertTo-SecureString "x" -AsPlainText
    _rule(["-securestring "], rf"-SecureString (?:-String )?{VALUE}(?= -AsPlainText)"),
    # echo x | sudo -S, echo x | docker login --password-stdin
    _rule(["echo "], rf"echo (?:-n )?{VALUE} ?\| ?(?:sudo -S|[^\n|]{{0,99}}-password-stdin)"),
    # kubectl create secret generic db --from-literal=password=x
    _rule(["--from-literal="], rf"--from-literal=[\w.-]*(?i:pass\w*|secret)={VALUE}"),
    # .netrc: machine host login ann password x
    _rule(["machine "], rf"machine [\w.-]+\s+login \S+\s+password {VALUE}"),
    # .pgpass: host:5432:shop:ann:x
    _rule([":5432:"], r":5432:[\w*-]+:[\w-]+:([^\s\"'\\]+)"),
    # Hashes, as in .htpasswd and /etc/shadow: $2b$12$…
    _rule(["$2", "$6$", "$argon2"], r"\$(?:2[aby]|6|argon2\w+)\$[\w$./+=,]{50,200}"),
]
