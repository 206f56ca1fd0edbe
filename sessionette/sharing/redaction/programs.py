"""Finds passwords among the arguments of programs and of calls in code."""

import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from sessionette.sharing.redaction.findings import Finding, Rule, text_of
from sessionette.sharing.redaction.names import kind_named
from sessionette.sharing.redaction.shapes import (
    found_at,
    is_chosen,
    is_generated,
    is_hex,
    is_likely,
    is_phrase,
    is_technical,
)
from sessionette.sharing.redaction.values import VALUE

# What stands right before the secret, for each family of programs.
_ARGUMENT = r"(?:-\S+ +)*[^\s-]\S* +"
_BEFORE_THE_SECRET = {
    "curl http https xh": r"""(?:-[a-zA-Z]*[uUa]|--(?:proxy-)?user|--auth)[ =]?"""
    r"""(?=["']?[^\s:]*:(?!//))""",
    "mongo mongosh mongodump mongorestore mongoexport mongoimport cqlsh influx neo4j-admin"
    " cypher-shell couchbase-cli rabbitmqadmin sshpass unrar rar 7z 7za useradd usermod wsl"
    " evil-winrm rdesktop": r"-p ?",
    "login": r"-p ",  # docker, podman, helm registry, oc, cf, az
    "zip unzip sqlcmd bcp osql isql tsql mosquitto_pub mosquitto_sub ipmitool": r"-P ?",
    "ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami ldappasswd": r"-[a-zA-Z]*w ?",
    "add-generic-password add-internet-password": r"-w ",
    "unlock-keychain create-keychain": r"-p ",
    "redis-cli valkey-cli keydb-cli redis-benchmark": r"(?:-a|(?i:auth)) ",
    "ssh-keygen": r"-[NP] ",
    "slappasswd ldappasswd": r"-s ",
    "snmpwalk snmpget snmpset": r"-[cAX] ?",
    "openssl": r"(?:-k |-K |-pass\w* pass:|passwd (?:-\S+ )*)",
    "keytool jarsigner": r"-\w*pass ",
    "smbclient rpcclient": r"""(?:-U|--user)[ =]?(?=\S*%)""",
    "lftp": r"-u (?=\S*,)",
    "sqlplus expdp impdp rman": r"(?=[\w]+/\S+)",
    "htpasswd": rf"-\w*b\w* +(?:{_ARGUMENT}){{1,2}}(?=\S+ *(?:$|[\n|;&>`]))",
    "rabbitmqctl": rf"(?:add_user|change_password|authenticate_user) {_ARGUMENT}",
    "mosquitto_passwd": rf"-b (?:{_ARGUMENT}){{2}}",
    "mysqladmin nmcli": r"password ",
    "wpa_passphrase": r"""(?<=phrase )(?:"[^"]*"|'[^']*'|\S+) """,
    "vault": r"(?:login|unseal) (?=[^\s=-]{16})",
    "oathtool": r"(?=[A-Za-z\d]{16}|[\"'][A-Za-z\d ]{16})",
    "ngrok": r"(?:add-)?authtoken ",
    "mc": rf"alias set (?:{_ARGUMENT}){{3}}",
    "net": r"(?:user \S+|use .{1,80}/user:\S+) ",
    "put-parameter create-secret put-secret-value update-secret": r"--(?:value|secret-string)[ =]",
    "keyvault": r"--value ",
    "snmp-server": r"community ",
    "enable": r"(?<=enable )(?:secret|password) \d ",
    "xfreerdp cmdkey": r"/p(?:ass)?:",
}
_SEPARATOR_OF = {"curl": b":", "smbclient": b"%", "lftp": b",", "sqlplus": b"/"}  # after the user
_STARTS_WORD = r"(?:(?<![\w.-])|(?<=\\n))"
_OTHER_ARGUMENTS = r"(?:(?:[^\n|;&]|(?<=\\)\n){0,300}? )?"
_SHELL_WORD = (
    r"""((?:"(?:[^"\\\n]|\\.){0,300}+"|'[^'\n]{0,300}+'|\\[^n\n]|[^\s"'`\\;|&<>]){1,300}+)"""
)
_STRING = re.compile(rb""""((?:[^"\\\n]|\\.)*+)"|'([^'\n]*+)'""")
_COOKIE = re.compile(rb"=([^\s;\"']{8,})")
_SIGNS_IN = """login( log_in( signin( sign_in( authenticate( auth( credential( credentials(
    connect( connection( bind( bind_s( password( passwordasync( passwd( hashpw( hash( hashsync(
    checkpw( compare( crypt( pdo( mysqli( createuser( create_user( superuser( token( secret(
    fernet( hmac( hmac.new( sign( verify( jwt.encode( jwt.decode( client( key( authentication(
    wifi.begin(
    """.split()


def _argument(separator: bytes, match: re.Match[bytes]) -> Iterator[Finding]:
    """Yield a shell word as it was written, and as the program receives it."""
    start, end = match.span(1)
    if match[1][0] == match[1][-1] and match[1][0] in b"\"'":
        start, end = start + 1, end - 1
    if separator:
        start += match.string[start:end].find(separator) + 1
        end = (
            match.string.rfind(b"@", start, end) if separator == b"/" and b"@" in match[1] else end
        )
    value = text_of(match.string[start:end])
    if len(value) < 4 or (is_technical(value) and not separator):
        return
    yield from found_at("password", match.string, start, end)
    with suppress(ValueError):
        received = "".join(shlex.split(value)) if re.search(r"""[\\'"]""", value) else value
        if received != value and is_likely(received):
            yield Finding("password", received)


def _program_rule(programs: str, before: str) -> Rule:
    names = programs.split()
    pattern = rf"{_STARTS_WORD}(?:{'|'.join(names)}) {_OTHER_ARGUMENTS}{before}{_SHELL_WORD}"
    judge = partial(_argument, _SEPARATOR_OF.get(names[0], b""))
    return Rule([f"{name} " for name in names], pattern, judge)


def _cookies(match: re.Match[bytes]) -> Iterator[Finding]:
    for cookie in _COOKIE.finditer(match.string, *match.span(1)):
        if is_generated(text_of(cookie[1])) or is_chosen(text_of(cookie[1])):
            yield from found_at("cookie", match.string, *cookie.span(1))


def _call(match: re.Match[bytes]) -> Iterator[Finding]:
    """Yield the strings that look like secrets among a call's arguments."""
    name = match[1].lower()
    strings = list(_STRING.finditer(match.string, *match.span(2)))
    takes_a_password = not re.match(rb"client|key|token|hash$|compare|verify", name)
    takes_a_user = re.match(rb"log|sign_?in|auth|cred|conn|bind|pdo|mysqli|\w*user", name)
    for index, string in enumerate(strings):
        span = string.span(string.lastindex or 0)
        value = text_of(match.string[slice(*span)])
        is_user = takes_a_user and index == 0 and len(strings) > 1
        is_second = (
            len(strings) == 2 and index == 1 and re.match(rb"log|sign_?in|authent|cred", name)
        )
        is_plain = is_second and (is_phrase(value) or (value.isalpha() and value.islower()))
        is_plain = is_plain or (index == 0 and name in (b"crypt", b"hashpw") and value.isalpha())
        is_password = takes_a_password and not is_user and (is_chosen(value) or is_plain)
        is_digest = is_hex(value) and name in (b"hash", b"compare", b"verify")
        if (is_password or is_generated(value)) and not is_digest:
            yield from found_at("password" if takes_a_password else "token", match.string, *span)


def _filled(match: re.Match[bytes]) -> Iterator[Finding]:
    """Yield what a browser's script types into a field that its selector names."""
    before = text_of(match.string[max(match.start() - 120, 0) : match.start()]).rpartition("\n")[2]
    strings = list(_STRING.finditer(match.string, *match.span(1)))
    if strings:
        field = before + text_of(match.string[match.start() : strings[-1].start()])
        names = re.findall(r"[\w -]+", field)
        if kind := next(filter(None, map(kind_named, names)), None):
            yield from found_at(kind, match.string, *strings[-1].span(strings[-1].lastindex or 0))


def _named_argument(match: re.Match[bytes]) -> Iterator[Finding]:
    span = match.span(match.lastindex or 0)
    value = text_of(match.string[slice(*span)])
    if (kind := kind_named(text_of(match[1]))) and (
        is_chosen(value) or is_generated(value) or (kind == "password" and not match["bare"])
    ):
        yield from found_at(kind, match.string, *span)


def _password(match: re.Match[bytes]) -> Iterator[Finding]:
    return found_at("password", match.string, *match.span(match.lastindex or 0))


def _token(match: re.Match[bytes]) -> Iterator[Finding]:
    if is_generated(text_of(match[1])):
        yield from found_at("token", match.string, *match.span(1))


def _pgpass(match: re.Match[bytes]) -> Iterator[Finding]:
    host = match.string[max(match.start() - 80, 0) : match.start()]
    is_host = re.search(
        rb"""(?:^|[\s"'>\x92])(?:\*|localhost|[\w-]+|[\w.-]+\.(?:\d+|\w{2,}))$""", host
    )
    is_source = re.search(
        rb"\.(?:py|[jt]sx?|go|rs|md|rb|c|h|java|json|ya?ml|sql|sh|txt|log)$", host
    )
    if is_host and not is_source and not re.fullmatch(rb"[\da-fA-F:]+", match[0]):
        yield from _password(match)


_ARGUMENTS = r"""((?:"(?:[^"\\\n]|\\.){0,200}+"|'[^'\n]{0,200}+'|[^()"'\x1b]){1,200}+)"""
RULES = [
    *(_program_rule(programs, before) for programs, before in _BEFORE_THE_SECRET.items()),
    # curl -b 'sid=x'
    Rule(["-b ", "--cookie"], rf"(?<= )(?:-b|--cookie)[ =]\$?{_SHELL_WORD}", _cookies),
    # smtp.login("ann", "x")
    Rule(_SIGNS_IN, rf"([\w.]+)\({_ARGUMENTS}", _call),
    # page.fill("#password", "x"), getByLabel("Password").fill("x")
    Rule([".fill(", ".type(", ".send_keys(", ".sendkeys("], rf"\.\w+\({_ARGUMENTS}", _filled),
    # aws configure set aws_secret_access_key x, setx API_KEY x, ["--password", "x"]
    Rule(
        ["set ", "setx ", "setenv ", "define "],
        rf"\w+ (?:-\w+ )?([\w.:/-]{{3,80}}) {VALUE}",
        _named_argument,
    ),
    Rule(['"--', "'--"], rf"""["']--([\w-]{{2,40}})["'],\s{{0,40}}{VALUE}""", _named_argument),
    # --password a\ b, PASSWORD=$'a\'b'
    Rule(
        ["pass"],
        r"""(?i:pass\w{0,6})[ =]((?:[^\s\\"']{1,99}+\\ ){1,20}+[^\s"']{1,99})""",
        _password,
    ),
    Rule(["pass"], r"""(?i:pass\w{0,6})=\$'((?:[^'\\\n]|\\.){1,200})'""", _password),
    # sudo -S ls <<< x
    Rule(["sudo -s", "-stdin"], rf"(?:sudo -S|-stdin)[^\n<]{{0,99}}<<< ?{VALUE}", _password),
    # printf 'x\nx\n' | passwd
    Rule(
        ["printf ", "echo -e "],
        r"""\w+ (?:-e )?["']([^\s\\]{4,99})\\n\1(?:\\n)?["'] ?\|""",
        _password,
    ),
    # jdbc:oracle:thin:ann/x@db, and a URL whose password holds a slash
    Rule([":thin:"], r":thin:\w{1,40}/([^\s@]{1,99})@", _password),
    Rule(
        ["://"], r"""://[\w.-]{1,60}:(?!\d+/)([^\s@"'/]{1,99}/[^\s@"']{0,99})@[\w.-]+""", _password
    ),
    # ?pw=x, and ?code=x or ?appid=x
    Rule(["pw=", "pass=", "pwd="], r"""(?<=[?&])\w+=([^\s&"'\\]{4,99})""", _password),
    Rule(["code=", "appid=", "_iv="], r"""(?i:(?:(?<=[?&])\w+|_iv))=([\w+/=-]{16,200})""", _token),
    Rule(["cookie: "], r"""(?i:cookie): ([^\n"']{8,500})""", _cookies),
    # More hashes of passwords: $y$…, $apr1$…
    Rule(["$y$", "$1$", "$5$", "$apr1$"], r"\$\w+\$[\w./]{1,30}\$([\w$./]{20,120})", _password),
    # echo ann:x | chpasswd
    Rule(
        ["echo "],
        r"""echo ["']?[\w.-]{1,40}:([^\n|]{1,99}?)["']? ?\| ?(?:sudo )?chpasswd""",
        _password,
    ),
    Rule(["chpasswd"], r"""chpasswd <<< ?["']?[\w.-]{1,40}:([^\s"']{1,99})""", _password),
    # echo x | wrangler secret put NAME, echo x > db_password.txt
    Rule(
        ["echo ", "printf "],
        rf"""\w+ (?:-n |["']%s(?:\\n)?["'] )?{VALUE}(?= ?[|>][^\n;&]{{0,99}}?"""
        r"(?i:secrets? (?:put|set|create|versions)|sudo -S"
        r"|passw(?:or)?d|passphrase|[-_.]token\b|\.key\b|secrets/))",
        lambda match: _password(match) if is_likely(text_of(match[match.lastindex or 0])) else (),
    ),
    # IDENTIFIED WITH sha256_password BY 'x', and Oracle's IDENTIFIED BY x
    Rule(
        ["identified "],
        rf"(?i:identified with \w+ (?:by|as) |(?-i:IDENTIFIED BY )){VALUE}(?<!;)",
        _password,
    ),
    # .pgpass: host:6543:shop:ann:x
    Rule(
        [f":{first}" for first in "*123456789"],
        r":(?:\d{4,5}|\*):(?:[A-Za-z_][\w-]{0,62}|\*):(?:[A-Za-z_][\w.@-]{0,62}|\*):"
        r"""((?:[^\s"'\\]|\\[:\\]){1,200})""",
        _pgpass,
    ),
]
