"""What is removed, and what is left alone."""

import base64
import getpass
import json
import platform
import re
import time
from string import Template
from urllib.parse import quote

import pytest
from fakes import FORMS, fakes

from sessionette.sharing.redaction.detecting import Detector, Policy
from sessionette.sharing.redaction.redactor import Redactor
from transcripts import Claude

TOKEN = next(fake.secret for fake in fakes(0) if fake.kind == "github")
PLACES = {
    "prompt": lambda session, text: session.user(f"Use this: {text}"),
    "title": lambda session, text: session.title(text),
    "thinking": lambda session, text: session.think(text),
    "command": lambda session, text: session.bash(text),
    "input": lambda session, text: session.call("mcp__x", {"a": [{"b": f"one\n{text}\ntwo"}]}),
    "output": lambda session, text: session.bash("cat .env", f"first\n{text}\nlast"),
    "url": lambda session, text: session.call("WebFetch", {"url": f"https://a.test/?q= {text}"}),
}


def redacted(*texts, **policy):
    redactor = Redactor(Detector(Policy(**policy)).in_texts(text.encode() for text in texts))
    return redactor.text(texts[-1])


def vocabulary(archive):
    words = set()
    for table in ("sessions", "messages", "tool_calls"):
        archive.rows(f"create virtual table {table}_words using fts5vocab({table}_fts, row)")
        words.update(archive.column(f"select term from {table}_words"))
    return "\n".join(words)


def test_no_planted_secret_nor_any_other_session_is_in_the_shared_file(app, share):
    planted, sessions = [], [Claude(cwd="/code/zanzibar", branch="quagga").title("Okapi plans")]
    sessions[0].user("wombat").reply("narwhal", model="axolotl").call("Pangolin", {"a": "ibex7"})
    for seed, plant in enumerate(PLACES.values(), 1):
        for fake in fakes(seed):
            planted.append(fake)
            sessions.append(plant(Claude().user("hello"), fake.text).reply("done"))
    app.configure('[workspace_renames]\nzanzibar = "dugong"\napi = "Backend"')
    app.add(*sessions)
    assert len({fake.kind for fake in planted}) >= 20

    shared = share("--workspace", "Backend")
    raw, report = shared.db.read_bytes(), json.dumps(shared.report)
    assert [path.name for path in shared.db.parent.glob("*shared*")] == ["shared.db"]
    assert shared.json("check")["ok"]
    words = vocabulary(shared)
    for fake in planted:
        for part in re.findall(r"[A-Za-z0-9]{9,}", fake.secret) or [fake.secret]:
            assert part.encode() not in raw, fake
            assert part.lower()[:-2] not in words, fake
            assert part not in report, fake
    for word in "zanzibar quagga okapi wombat narwhal axolotl pangolin ibex7 dugong".split():
        assert word.encode() not in raw.lower()
        assert word[:-1] not in words
    assert sessions[0].id.encode() not in raw
    assert shared.rows("select count(*), min(workspace) from sessions") == [
        (len(planted), "Backend")
    ]
    assert shared.value("select min(json_valid(input)) from tool_calls") == 1


@pytest.mark.parametrize("seed", range(10, 30))
def test_each_kind_is_found_alone(seed):
    for fake in fakes(seed):
        assert fake.secret[-9:] not in redacted(fake.text), fake
        assert fake.secret[:9] not in redacted(fake.text, f"again {fake.secret}."), fake


@pytest.mark.parametrize(
    "text",
    [
        "password = request.form['password']",
        "def login(password: str, token: Token | None = None):",
        "const apiKey = process.env.OPENAI_API_KEY;",
        "secret = get_secret(name)",
        "export API_KEY=$OTHER_KEY PASSWORD=${PASSWORD} TOKEN=<your-token>",
        "OPENAI_API_KEY=your-key-here",
        'headers = {"Authorization": f"Bearer {token}"}',
        "Bearer authentication is on",
        '{"max_tokens": 4096, "tokenType": "identifier", "key": "a1b2c3d4e5f6a7b8c9"}',
        "PASSWORD_FILE=/run/secrets/db PWD=/code/api",
        "PASS: test_login2 (0.3s); tests pass in py312",
        "commit 3f2a9c1e7b5d4f6a8c0e2b4d6f8a0c1e3b5d7f9a",
        "pip install task-runner-for-everything sk-learn-is-not-the-name",
        "http://localhost:8000/@vite/client and git@github.com:team/repo.git",
        "import x from 'src/home/index.ts'; logo@2x.png; react@18.2.0",
        "The row is identified by its key.",
        "-----BEGIN PRIVATE KEY----- is how such a file starts",
        "PWD=/code/Api2 OLDPWD=/code/v2 SORT_KEY=created_at MAX_TOKEN=100000000",
        'NAME_PAT = r"[A-Za-z0-9]+"; CACHE_PATH=tmp/aB3dE9fG2hJ4kL6m',
        "ENV PASSWORD_FILE secrets\nENV PASSWORD $PASSWORD\nSet the ENV PASSWORD variable",
        "SSH_AUTH_SOCK=/tmp/ssh-aB3dE9fG2h/agent.1234",
        '{"HAS_PSK": "has_psk", "fields": 1}',
        'fields = ["password", "password2"]',
        "| password | varchar(255) |\n| secret | base64 |",
        "the password is argon2id hashed, and the secret is base64-encoded",
        "    password: SecretStr\n    password = hashed\n    password: req.body.password2",
        "docker build --secret id=npmrc,src=.npmrc . && docker run mysql -p3306:3306",
        'fmt.Sprintf("%s:%s@tcp(%s)", user, pw, host)',
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert redacted(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"push with {TOKEN}.", "push with [redacted:github-token]."),
        ("A_PASSWORD=postgres psql -U postgres", "A_PASSWORD=[redacted:password] psql -U postgres"),
        ("redis://:p@ss4word@cache:6379", "redis://:[redacted:password]@cache:6379"),
        ("Server=db;Pwd=Tr0ub4dor;Port=1", "Server=db;Pwd=[redacted:password];Port=1"),
        ("PASSWORD=sunflower; sunflower sunflowers", "PASSWORD=[redacted:password]; "
         "[redacted:password] sunflowers"),
        ("cd /home/ann/api; ls /Users/bo.li", "cd /home/[user]/api; ls /Users/[user]"),
        (r'"C:\\Users\\Ann Lee\\a" D:\Users\bo', r'"C:\\Users\\[user]\\a" D:\Users\[user]'),
        ("file:///home/zoë/a /mnt/c/Users/bo/b", "file:///home/[user]/a /mnt/c/Users/[user]/b"),
        (r"to <ann+x@mail.test>\nbo@b.co.uk.", r"to <[email]>\n[email]."),
        ("[annlee@box7 api]$ id annlee", "[[user]@[host] api]$ id [user]"),
        ("Signed-off-by: Ann Lee <a@b.test>", "Signed-off-by: [user] <[email]>"),
        ("Reviewed-by: A Bot <noreply@b.test>", "Reviewed-by: A Bot <[email]>"),
        ('user.name "Test User"; a test user', 'user.name "[user]"; a test user'),
        ("rené@büro.test o'neil@b.test ?to=ann%40b.test", "[email] [email] ?to=[email]"),
        (r"\\wsl$\U\home\ann c%3A/Users/bo \/home\/cy", r"\\wsl$\U\home\[user] "
         r"c%3A/Users/[user] \/home\/[user]"),
        ("root@build-7:~# ssh build-7", "root@[host]:~# ssh [host]"),
        ("Author: Ann Lee <a@b.test>\nby Ann Lee", "Author: [user] <[email]>\nby [user]"),
        ("Author: Zoé Bär <a@b.test> Zoe Bar, Zoe Baer", "Author: [user] <[email]> [user], [user]"),
        ("Author: An0rak <a@b.test> An0rak/fix", "Author: [user] <[email]> [user]/fix"),
        ("Author: parser <a@b.test> parser/fix", "Author: [user] <[email]> parser/fix"),
        ("Author: Ann Lee <a@b.test> annlee.me", "Author: [user] <[email]> [user].me"),
    ],
)  # fmt: skip
def test_markers_say_what_was_there(text, expected):
    assert redacted(text) == expected
    assert redacted(expected) == expected


def test_a_secret_is_removed_when_cut_wrapped_or_encoded():
    password = 'Tr0ub"4dor/&3'
    forms = [TOKEN[:25], f"{TOKEN[:16]}\n{TOKEN[16:]}", quote(password, ""), json.dumps(password)]
    result = redacted(f"{TOKEN} PASSWORD='{password}'", " | ".join(forms))
    assert re.sub(r"\[redacted:[a-z-]+\]", "", result) == ' | \n |  | ""'
    hidden = base64.b64encode(f"DATABASE=postgres://app:{TOKEN[4:]}@db.corp.io/shop".encode())
    assert hidden.decode()[30:50] not in redacted(hidden.decode())


@pytest.mark.parametrize("form", FORMS)
def test_secrets_are_found_in_the_forms_that_sessions_hold(form):
    values = {"chosen": "Maple" + "42tree", "word": "sun" + "flower", "random": TOKEN[4:]}
    result = redacted(Template(form).safe_substitute(values))
    assert "[redacted" in result
    assert not any(value[:5] in result for value in values.values()), result


def test_a_secret_is_removed_in_base64():
    forms = [base64.b64encode(b"Maple42tree" + end).decode() for end in (b"", b"\n")]
    assert redacted("PASSWORD=Maple42tree", " ".join(forms)).split() == ["[redacted:password]"] * 2


@pytest.mark.parametrize(
    ("start", "unit"),
    [*(("", unit) for unit in ("mysql", "-sk-", "-eyJ", "authorization:")), ("Bearer ", "aB3")],
)
def test_long_odd_text_is_quick(start, unit):
    redacted("the scanner starts")
    began = time.process_time()
    redacted(start + unit * (80_000 // len(unit)))
    assert time.process_time() - began < 4


def test_a_key_that_was_read_with_line_numbers_is_removed():
    key = next(fake for fake in fakes(1) if fake.kind == "private key")
    numbered = "\n".join(f"{n:6}→{line}" for n, line in enumerate(key.text.splitlines(), 1))
    assert not any(line[:8] in redacted(numbered) for line in key.secret.splitlines())


def test_a_secret_that_only_another_session_gives_away_is_removed(app, share):
    telling, silent = Claude().user("DB_PASSWORD=Maple42tree"), Claude().user("try Maple42tree")
    app.add(telling, silent)
    assert share(silent.id).messages("text") == [("try [redacted:password]",)]


def test_json_stays_valid_where_names_and_numbers_are_secrets(app, share):
    input = {TOKEN: 1, TOKEN[:-1]: 2, "password": "admin", "passcode": 48213377, "role": "admin"}
    app.add(Claude(branch=f"fix/{TOKEN}").user("go").call("mcp__login", input))
    shared = share()
    assert list(json.loads(shared.value("select input from tool_calls")).items()) == [
        ("[redacted:github-token]", 1),
        ("[redacted:github-token]_", 2),
        ("password", "[redacted:password]"),
        ("passcode", "[redacted:password]"),
        ("role", "admin"),
    ]
    assert shared.column("select name from branches") == ["fix/[redacted:github-token]"]


def test_people_and_machines_are_masked_unless_kept(app, share, monkeypatch):
    monkeypatch.setattr(platform, "node", lambda: "Kestrel.lan")
    monkeypatch.setattr(getpass, "getuser", lambda: "operator7")
    said = f"jo_bloggs on kestrel, operator7, -Users-jo-bloggs-api, {app.home}/notes, jo@corp.test"
    app.add(Claude(cwd="/Users/jo_bloggs/api").user(said).edit("/Users/jo_bloggs/api/a.py"))
    shared = share()
    assert shared.messages("text") == [
        ("[user] on [host], [user], -Users-[user]-api, /[user]/notes, [email]",)
    ]
    assert shared.rows("select cwd, workspace, host, path, resume_command from sessions") == [
        ("/Users/[user]/api", "api", None, None, None)
    ]
    assert not re.search(rb"(?i)bloggs|kestrel|operator7|corp\.test", shared.db.read_bytes())
    kept = share("--keep-identities")
    assert kept.rows("select first_prompt, host from sessions") == [(said, "Kestrel.lan")]


def test_a_name_is_masked_however_it_is_spelled(app, share):
    said = r"ZoëQuill zoë.quill2 zoëquillMac Zo\u00eb Quill Zo%C3%AB%20Quill C--Users-Zo--Quill-a"
    app.add(Claude(cwd="C:\\Users\\Zoë Quill\\a").user(said))
    assert b"quill" not in share().db.read_bytes().lower()


def test_sessions_stay_apart_when_their_ids_are_redacted(app, share):
    parent = Claude().user("one")
    app.add(parent, Claude().user("two"), Claude(parent.id, agent="a1").user("three").title("Aid"))
    shared = share("--pattern", "[0-9a-f]{8}")
    family = "select s.title, p.title from sessions s left join sessions p on p.id = s.parent_id"
    assert set(shared.rows(family)) == set(app.rows(family))
    assert parent.id.encode() not in shared.db.read_bytes()


def test_a_blob_is_redacted_as_text(app):
    app.add(Claude().user("PASSWORD=Grüße42straße"))
    result = app.run("query", "--redact", "select cast(text as blob) from messages").stdout
    assert "PASSWORD=[redacted:password]" in result


@pytest.mark.parametrize("secret", ["Kestrel-4821-Marmot!", "zQ8vTk+Wm3/aXr9Lp2", "77#plumWx.Tree"])
def test_what_a_signature_leaves_of_a_secret_is_redacted(app, secret):
    session = Claude().user(f"DB_PASSWORD={secret}")
    app.add(session.bash("./connect", f"Error: {secret} was refused on port 5432", error=True))
    sql = "select signature from tool_calls"
    assert secret not in app.run("query", sql).stdout
    result = app.run("query", "--redact", "--format", "csv", sql).stdout
    assert "Error: [redacted:password] was refused on port <n>" in result


def test_own_patterns_and_allowed_values(app, share):
    app.configure("[redaction]\npatterns = ['ACME-\\d+']\nallow = ['*@example.com']")
    app.add(Claude().user(f"ACME-12 pin 4821 then 4821, bluebird2 a@example.com {TOKEN}"))
    shared = share("--pattern", r"pin (\d+)", "--pattern", "bird", "--allow", TOKEN)
    assert shared.value("select text from messages").replace("[redacted:custom]", "#") == (
        f"# pin # then #, blue#2 a@example.com {TOKEN}"
    )
    failed = app.run("share", "x.db", "--dry-run", "--pattern", "(", code=2)
    assert "`(` is not a regular expression" in failed.stderr


@pytest.mark.parametrize(
    "command",
    [
        ("extract", "{id}", "--include-transcript"),
        ("summarize", "{id}", "--mode", "documentation"),
        ("export", "{id}", "--fidelity", "context-safe", "--include-tool-results"),
        ("export", "{id}", "--format", "html"),
        ("query", "select title, input, cast(output as blob) from tool_calls, sessions"),
        ("query", "sessions", "--format", "csv"),
    ],
)
def test_other_commands_redact_too(app, tmp_path, command):
    session = Claude(cwd="/home/jo_bloggs/api").user(f"{'word ' * 22}{TOKEN}")
    app.add(session.bash(f"login {TOKEN}", f"{'x ' * 240}{TOKEN}").reply(f"Used {TOKEN}"))
    arguments = [*(word.format(id=session.id) for word in command), "-o", tmp_path / "out"]
    app.run(*arguments)
    assert TOKEN[:9] in (tmp_path / "out").read_text()
    told = app.run(*arguments, "--redact").stderr
    text = (tmp_path / "out").read_text()
    assert "[redacted" in text
    assert TOKEN[:9] not in text
    assert "bloggs" not in text
    assert "No detector finds every secret" in told


def test_check_lists_the_sessions_with_credentials(app):
    leaky = Claude().user("mail a@b.test").bash("env", f"GH={TOKEN}").reply(f"It is {TOKEN}")
    app.add(leaky, leaky.fork().user("go on"), Claude().user("nothing here"))
    seq = app.value("select seq from tool_calls")
    assert app.json("check", "--secrets")["findings"] == [
        {"session_id": leaky.id, "kind": "github-token", "hint": f"{TOKEN[:5]}…"}
        | {"is_credential": True, "seq": seq, "count": 2, "likelihood": "likely"}
    ]
    text = app.run("check", "--secrets").stdout
    assert f"at #{seq}, and 1 more" in text
    assert TOKEN[:6] not in text


def test_a_chain_is_exported_even_if_its_ids_become_one_marker(app, tmp_path):
    original = Claude().user("hello there").reply("hi")
    app.add(original, fork := original.fork().user("and again"))
    app.configure(f"[redaction]\npatterns = ['{original.id}|{fork.id}']")
    app.run("export", fork.id, "--redact", "-o", tmp_path / "out")
    text = (tmp_path / "out").read_text()
    assert all(prompt in text for prompt in ("hello there", "and again"))
    assert not any(session.id in text for session in (original, fork))


def test_an_authors_handle_goes_however_many_branches_bear_it():
    branches = " ".join(f"topic{number} An0rak/fix" for number in range(50))
    assert "An0rak" not in redacted(f"Author: An0rak <a@b.test>\n{branches}")
