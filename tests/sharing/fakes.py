"""Invented secrets, put together at run time so that no scanner finds one in this repository."""

import base64
import json
import random
import string
from typing import NamedTuple

ALNUM = string.ascii_letters + string.digits
UPPER = string.ascii_uppercase + "234567"
HEX = "0123456789abcdef"


class Fake(NamedTuple):
    kind: str
    secret: str
    text: str  # that holds it


def fakes(seed):
    dice = random.Random(seed)

    def run(length, alphabet=ALNUM):
        return "".join(dice.choices(alphabet, k=length))

    def b64(text):
        return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")

    def password():
        return f"{run(4, string.ascii_lowercase).title()}{run(3, string.digits)}{run(5)}"

    key_lines = "\n".join(run(64, ALNUM + "+/") for _ in range(6))
    claims = b64(json.dumps({"sub": run(12)}))
    made = {
        "anthropic": ("sk-" + f"ant-api03-{run(93)}AA", "{}"),
        "claude oauth": ("sk-" + f"ant-oat01-{run(95, ALNUM + '-_')}", "{}"),
        "openai": ("sk-" + f"proj-{run(74)}T3Blbk" + f"FJ{run(74)}", "{}"),
        "deepseek": ("sk-" + run(32, HEX), "{}"),
        "github": ("ghp" + f"_{run(36)}", "{}"),
        "github fine-grained": ("github" + f"_pat_{run(22)}_{run(59)}", "{}"),
        "gitlab": ("glpat" + f"-{run(20)}", "{}"),
        "aws id": ("AK" + f"IA{run(16, UPPER)}", "{}"),
        "aws secret": (run(40, ALNUM + "+/"), "aws_secret_access_key = {}"),
        "google": ("AI" + f"za{run(35)}", "{}"),
        "slack": ("xox" + f"b-{run(12, string.digits)}-{run(13, string.digits)}-{run(24)}", "{}"),
        "slack hook": (f"T{run(8, UPPER)}/B{run(8, UPPER)}/{run(24)}", SLACK),
        "stripe": ("sk" + f"_live_{run(24)}", "{}"),
        "sendgrid": ("SG" + f".{run(22)}.{run(43)}", "{}"),
        "npm": ("npm" + f"_{run(36)}", "{}"),
        "hugging face": ("hf" + f"_{run(34, string.ascii_letters)}", "{}"),
        "databricks": ("dap" + f"i{run(32, HEX)}", "{}"),
        "telegram": (f"{run(10, '123456789')}:AA{run(33)}", "TELEGRAM_BOT_TOKEN={}"),
        "jwt": (f"{b64(json.dumps({'alg': 'HS256'}))}.{claims}.{run(43)}", "{}"),
        "private key": (key_lines, "-----BEGIN RSA PRIVATE" + " KEY-----\n{}\n-----END RSA"),
        "bearer": (run(32, HEX), 'curl -H "Authorization: Bearer {}" https://api.test/'),
        "basic": (
            base64.b64encode(f"ann:{password()}".encode()).decode(),
            "Authorization: Basic {}",
        ),
        "cookie": (run(32), "Cookie: theme=dark; sid={}"),
        "variable": (password(), "export DB_PASSWORD={}"),
        "symbols": (f"{run(5)}#$!{run(4)}", "PGPASSWORD='{}' psql"),
        "words": (run(20, string.ascii_lowercase), "JWT_SECRET={}"),
        "json": (password(), '{{"user": "ann", "password": "{}"}}'),
        "escaped json": (run(24), '{{\\"client_secret\\": \\"{}\\"}}'),
        "yaml": (password(), "db:\n  password: {}\n  port: 5432"),
        "xml": (password(), "<password>{}</password>"),
        "prose": (password(), "the password is {}, as before"),
        "flag": (password(), "deploy --password {} --now"),
        "mysql": (password(), "mysql -u root -p{} shop"),
        "curl": (password(), "curl -s -u ann:{} https://api.test/"),
        "sql": (password(), "CREATE USER ann IDENTIFIED BY '{}';"),
        "database url": (password(), "postgres://app:{}@db.internal:5432/shop"),
        "url parameter": (run(24), "https://api.test/v1/items?page=2&access_token={}&sort=up"),
        "url user": (run(40, HEX), "https://{}@git.test/team/repo.git"),
        "signed url": (run(43), "https://files.test/a.zip?sv=2024&sig={}"),
        "header": (run(32, HEX), "X-Api-Key: {}"),
    }
    return [Fake(kind, secret, text.format(secret)) for kind, (secret, text) in made.items()]


SLACK = "https://hooks.slack" + ".com/services/{}"

# Templates: $chosen is a password with digits, $word one without, and $random a generated key.
FORMS = [
    "+DB_PASSWORD_PROD=$chosen",
    "ADMIN_PW=$chosen",
    "GH_PAT=$chosen",
    "azure_pat: $random",
    "FROM mysql\nENV MYSQL_ROOT_PASSWORD $word\nEXPOSE 3306",
    "     3→ENV API_TOKEN $chosen",
    "DB_PASSWORD=[$chosen",
    "DB_PASSWORD=${DB_PASSWORD:-$chosen}",
    "     7→  password: $word\n     8→  port: 1",
    "[db]\npassword = $word\n",
    "spring.datasource.password=a.$chosen",
    "password: |\n  $chosen",
    "     8→  - name: API_TOKEN\n     9→    value: $random",
    '{"Name": "/db/password", "Type": "SecureString", "Value": "$chosen"}',
    '<add key="DbPassword" value="$chosen" />',
    "client-key-data: $random",
    'password: str = "$chosen"',
    'var apiKey string = "$random"',
    'PASSWORD = b"$chosen"',
    'const stripeKey = "$random"',
    'os.getenv("DB_PASSWORD", "$chosen")',
    "process.env.JWT_SECRET || '$chosen'",
    'source.setPassword("$chosen");',
    'get(url, auth=("ann", "$chosen"))',
    r'"A=1\nSTRIPE_KEY=$chosen\nB=2"',
    "{&quot;password&quot;:&quot;$chosen&quot;}",
    "next=%2Fa%3Ftoken%3D$random",
    "| `DB_PASSWORD` | `$chosen` |",
    "**Password:** $chosen",
    "Password: **$chosen**",
    "my API key is $random",
    "the password for staging is $chosen",
    "密码：$chosen",
    "create role ann password '$word';",
    "requirepass $chosen",
    "machine api.test login ann password $word",
    "db.test:5432:shop:ann:$chosen",
    "ann:$chosen@tcp(db:3306)/shop",
    "ann:$2b$12$$${random}${chosen}abcdef",
    'ConvertTo-SecureString "$chosen" -AsPlainText -Force',
    "mysql -h db \\\n  -p$chosen",
    "az login -u ann -p $chosen",
    "mongosh -u ann -p $chosen",
    "sqlcmd -U sa -P '$chosen'",
    "echo $word | sudo -S ls",
    "kubectl create secret generic db --from-literal=password=$word",
    "gh secret set DEPLOY --body $random",
]
