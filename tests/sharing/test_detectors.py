"""Awkward secrets and people that must go, each kind beside the decoys that must stay."""

import base64
import random
import re
from string import Template

import pytest
from fakes import ALNUM, HEX

from sessionette.sharing.redaction.detecting import Detector, Policy
from sessionette.sharing.redaction.redactor import Redactor
from transcripts import Claude

DICE = random.Random(7)
VALUES = {
    "chosen": "Maple" + "42tree",
    "symbols": "Vel!vet#" + "Otter",
    "word": "sun" + "flower",
    "phrase": "quiet walrus " + "paints fences",
    "dashed": "amber-goose-" + "ladder",
    "mnemonic": "ripple oven tribe kiwi gadget vapor lunar zebra pudding cactus hover ankle",
    "pin": "482" + "913",
    "random": "".join(DICE.choices(ALNUM, k=32)),
    "other": "".join(DICE.choices(ALNUM, k=24)),
    "line": "".join(DICE.choices(ALNUM + "+/", k=64)),
    "hex": "".join(DICE.choices(HEX, k=32)),
    "name": "Ingrid Valtonen",
    "login": "ivaltonen",
    "setting64": base64.b64encode(b"DB_PASSWORD=Birch" + b"77leaf\n").decode(),
    "pair64": base64.b64encode(b"deploy:Birch" + b"77leaf").decode(),
    "settinghex": (b"password=Birch" + b"77leaf").hex(),
}
SECRETS = [
    # Names in other forms
    'API_KEYS = ["$random", "$other"]',
    "API_TOKENS=$random,$other",
    "passwords:\n  - $chosen\n  - '$symbols'\nport: 1",
    '"secrets": {\n  "a": "$random",\n  "b": "$hex"\n}',
    "define('NONCE_SALT', '$other|+ ;$symbols`~');",
    "define( 'LOGGED_IN_KEY',    '$other|+ ;$symbols' );",
    'MNEMONIC="$mnemonic"',
    "my wallet's seed phrase is $mnemonic",
    "Recovery phrase:\n$mnemonic",
    'password = "$phrase"',
    "     4\tWIFI_PASSWORD=$phrase\n     5\tA=1",
    "db:\n  passphrase: $phrase\n",
    "password: >-\n  $phrase\nport: 1",
    "Backup codes:\n1. 4f7a-91bc\n2. $hex",
    "pepper: $hex",
    "dbPw := `$chosen`",
    "contraseña: $chosen",
    "Пароль: $chosen",
    "pin: $pin",
    "Das Kennwort für den Server lautet $chosen",
    "le mot de passe du dépôt privé est $chosen",
    # Tails
    r"DB_PASSWORD=$chosen\$other",
    r"run --password ab\ $chosen --now",
    "DB_PASSWORD=$chosen'$symbols",
    "export API_TOKEN=$random\\\n$other",
    "API_TOKEN=$random\n$other\nPORT=1",
    'token = ("$random"\n         "$other")',
    'apiKey = "$random" + "$word"',
    "$line\n$other==\n-----END RSA PRIVATE" + " KEY-----",
    "    27→$line\n    28→$other\n    29→-----END OPENSSH PRIVATE" + " KEY-----",
    "MIIEvQIBADANBgkq$random\n$line",
    # Programs and calls
    "curl -su ann:$word https://a.test",
    "curl -fsSLu 'ann:$phrase' https://a.test",
    "curl -b 'theme=dark; sid=$other' https://a.test",
    "http -a ann:$chosen a.test",
    "htpasswd -bc .htpasswd ann $word",
    "ldapsearch -x -D cn=admin -w $chosen",
    "sqlplus scott/$chosen@orcl",
    "smbclient //nas/a -U ann%$chosen",
    "zip -r -P $chosen a.zip a",
    "oathtool --totp -d 6 $hex",
    "7z a -p$chosen a.7z",
    "openssl pkcs12 -export -passout pass:$word",
    "ssh-keygen -t ed25519 -N '$phrase'",
    "security add-generic-password -s api -a ann -w $chosen",
    "rabbitmqctl add_user ann $word",
    "helm registry login r.test -u ann -p $chosen",
    "mongodump --host db -p $chosen",
    "redis-cli -h db AUTH $chosen",
    "net user ann $chosen /add",
    "echo 'ann:$word' | sudo chpasswd",
    "echo -n $chosen | wrangler secret put DB",
    "aws configure set aws_secret_access_key $random",
    "aws ssm put-parameter --name /db --value $chosen",
    "ALTER USER ann IDENTIFIED WITH mysql_native_password BY '$word';",
    '["run", "--password", "$symbols"]',
    'smtp.login("ann@a.test", "$word")',
    'new NetworkCredential("ann", "$symbols")',
    'DriverManager.getConnection(url, "ann", "$chosen")',
    'bcrypt.hashpw(b"$chosen", salt)',
    'jwt.sign(payload, "$chosen")',
    "await page.getByLabel('Password').fill('$word')",
    "cy.get('#password').type('$chosen')",
    "db.test:6543:shop:ann:$word",
    "*:*:*:ann:$chosen",
    # Prose
    "log in with admin / $chosen",
    "creds are ann:$symbols",
    "user / password: ann / $chosen",
    "I changed the root password on the old box to $symbols.",
    "use $chosen as the password",
    'the wifi password is "$phrase"',
    "the passphrase is $dashed",
    "pw $chosen",
    "my password is $word, so take care",
    "Here is the token for the staging cluster:\n\n$random",
    "the signing secret we got from them is $hex",
    "the door PIN is $pin",
    "ann@box:~$$ echo $$DB_PASSWORD\n$chosen\nann@box:~$$ ls",
    # Tables
    "id,user,password\n1,ann,$word\n2,bo,$chosen",
    'name;api_key;plan\n"a;b";$hex;free',
    "     1\tuser\tpassword\n     2\tann\t$chosen",
    "| User | Password | Role |\n|---|---|---|\n| ann | `$symbols` | admin |",
    " id | access_token\n----+------\n  1 | $random\n(1 row)",
    "NAME    SECRET         AGE\nweb     $chosen    3d",
    "│ user │ password │\n├──┼──┤\n│ ann │ $chosen │",
    "INSERT INTO users (name, password) VALUES ('a, b', '$word'), ('bo', '$chosen');",
    # Encoded, or in a URL
    "echo $setting64 | base64 -d",
    "header $pair64",
    "blob $settinghex",
    "kind: Secret\ndata:\n  db: $other\n",
    "https://mainnet.infura.io/v3/$hex",
    "https://ci.test/hooks/deploy/$random?now=1",
    "https://a.test/reset-password/$other",
    "https://f.test/api/run?code=$hex",
    "postgres://ann:$chosen/$other@db/shop",
    # Any other syntax
    "<Password><![CDATA[$chosen]]></Password>",
    '<input type="password" name="p" value="$chosen">',
    'variable "db_password" {\n  default = "$chosen"\n}',
    'expect "Password:"\nsend "$chosen\\r"',
    "here you go: $random",
    # People
    "3f2a9c1 $name 2 days ago Fix it",
    "3f2a9c1e ($name 2024-05-01 10:00:00 +0200 12) x = 1",
    "^3f2a9c1 a.py ($login   2024-05-01 10:00:00 +0200  1) x = 1",
    "3f2a 1 1\nauthor $name\nauthor-mail <a@b.test>",
    "Commit:     $name <a@b.test>",
    "-rw-r--r--@ 1 $login  staff  120 May  1 a.py",
    "ls ~/.claude/projects/-Users-$login-code-api",
]
NUMBERS = {
    "[phone]": ["+44 20 7946 0958", "+14155550132", "(415) 555-0132", "415-555-0132"],
    "[redacted:card-number]": ["4111 1111 1111 1111", "5555555555554444", "3782-822463-10005"],
    "[redacted:bank-account]": ["DE89 3704 0044 0532 0130 00", "GB82WEST12345698765432"],
    "[redacted:national-id]": ["536-90-4399", "390.533.447-05", "54362315K"],
}
DECOYS = [
    'errors = {"password": "Password is required", "secret": "Enter your secret"}',
    'API_KEYS = ["primary", "secondary"]; max_tokens = [1024, 2048]',
    "secrets:\n  - db_password\n  - API_KEY_2",
    "password: z.string().min(8),\nsalt = os.urandom(16)\nseed = 12345678",
    "curl -sSL https://a.test:8443/a -o out2.txt; sort -u a:b",
    "mkdir -p build2; ssh-keygen -t ed25519 -N ''; git checkout -b fix=login2",
    'login(user, password); connect("db.test:5432"); hash("sha256")',
    "page.fill('#search', 'Maple42tree')",
    "The password is hashed with bcrypt, and the token expires in 15min.",
    "the key change is in commit 3f2a9c1e7b5d4f6a8c0e2b4d6f8a0c1e3b5d7f9a",
    "My password is expired. The root password is required, and the db password is missing.",
    '{"id": "HddmQAtKCsXRpJG2Tr8hzUjE", "integrity": "sha1-HddmQAtKCsXRpJG2Tr8hzUjE"}',
    'isinstance(key, Ed25519PrivateKey); password.encode("latin1")',
    '    "key_password",  # str\n    "key_cert_file",  # str\n',
    "All tests pass on python3.12 and node22",
    "user,password_changed,input_tokens\nann,2024-05-01,120000",
    "| Test | Pass |\n|---|---|\n| login2 | passed |",
    "src/a.py:1200:def:main:x and fe80:1234:abcd:ef01:2345",
    "https://github.com/a/keys/commit/3f2a9c1e7b5d4f6a8c0e2b4d6f8a0c1e3b5d7f9a",
    base64.b64encode(b"nothing of interest is in here").decode(),
    "drwxr-xr-x 2 root root 4096 May  1 my-home-page",
    "4111 1111 1111 1112, DE88 3704 0044 0532 0130 00, 000-12-3456, 0.4111111111111111",
    "1714557600000 2024-05-01T10:00:00+02:00 @@ -1,20 +1234,5678 @@ 192.168.100.1234",
]


def redacted(text):
    return Redactor(Detector(Policy()).in_texts([text.encode()])).text(text)


def filled(template):
    return Template(template).substitute(VALUES)


def survivors(template, result):
    planted = (VALUES[name] for name in Template(template).get_identifiers())
    pieces = (piece for value in planted for piece in re.findall(r"\w{5,8}", value))
    return [piece for piece in pieces if piece in result]


@pytest.mark.parametrize("template", SECRETS)
def test_no_part_of_a_secret_is_left(template):
    assert survivors(template, filled(template))
    assert not survivors(template, redacted(filled(template)))


@pytest.mark.parametrize("text", DECOYS)
def test_a_decoy_is_left_alone(text):
    assert redacted(text) == text


@pytest.mark.parametrize(("marker", "numbers"), NUMBERS.items())
def test_a_number_is_known_by_its_form_and_checksum(marker, numbers):
    for number in numbers:
        assert redacted(f"It is {number}, I think.") == f"It is {marker}, I think."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"phone": "020 7946 0958"', '"phone": "[phone]"'),
        ("passport no. X1234567", "passport no. [redacted:national-id]"),
        ("routing number: 021000021", "routing number: [redacted:bank-account]"),
    ],
)
def test_a_number_is_known_by_its_label(text, expected):
    assert redacted(text) == expected


def test_the_halves_of_a_call_are_judged_together(app, share):
    commands = {
        "echo $DB_PASSWORD": "hollyhock",
        "printenv STRIPE_KEY | head -1": "Fern81stone",
        "cat /run/secrets/db": "Moss!and#Slate",
        "ssh box cat .vault_pass": "tawny heron folds maps",
        "kubectl get secret db -o jsonpath='{.data.p}' | base64 -d": "Reed55brook\n",
        "vault kv get secret/db": "Key      Value\n---      -----\nprimary  Sedge19marsh",
        "op read op://team/db/login": "warning: update available\nLark62field",
        "git shortlog -sn": "    42\tIngrid Valtonen",
        "gh auth token": VALUES["hex"],
    }
    harmless = {"echo $PASSWORD_FILE": "plainname", "rg -l password": "module2", "pwd": "folder9"}
    session = Claude().user("go")
    for command, output in (commands | harmless).items():
        session.bash(command, output)
    session.call("Read", {"file_path": "/etc/app/master.key"}, f"     1→{VALUES['other']}")
    session.call("Write", {"file_path": "/etc/app/db_password.txt", "content": "Wren73hedge\n"})
    session.call("browser_type", {"element": "Password field", "text": "foxglove"}, "('foxglove')")
    session.call("fill_form", {"fields": [{"name": "PIN", "value": VALUES["pin"]}]})
    session.call("browser_type", {"element": "Search box", "text": "Larch28wood"})
    app.add(session)

    raw = share().db.read_bytes()
    secrets = [output.split()[-1] for output in commands.values()]
    secrets += [VALUES["other"], "Wren73hedge", "foxglove", VALUES["pin"]]
    assert [secret for secret in secrets if secret.encode() in raw] == []
    assert all(text.encode() in raw for text in (*harmless.values(), "Larch28wood"))
