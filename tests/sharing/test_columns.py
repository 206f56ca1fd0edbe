"""What `share` does with every stored text column. A new column fails here until it is listed."""

import json
import random
import re
import sqlite3
import string
from contextlib import closing

import pytest

from transcripts import Claude

# Copied with redaction, or derived afresh from what is.
REDACTED = {
    "_annotations": "subject name origin value",
    "_commits_made": "session_id hash subject",
    "_copies": "session_id branch",
    "_extensions": "name",
    "_messages_cjk": "text",
    "_messages_tally": "workspace branch model",
    "_prices": "model",
    "_session_branches": "session_id branch",
    "_session_models": "session_id model",
    "_session_tools": "session_id tool",
    "_sessions_cjk": "title first_prompt summary branch terminals",
    "_stated": "session_id parent_id agent_type",
    "_tool_calls_cjk": "input_text output",
    "_tool_calls_tally": "workspace branch tool program",
    "_usage_tally": "workspace branch model",
    "_facts": "value",
    "artifacts": "session_id value",
    "branches": "workspace name",
    "edits": "session_id path moved_from workspace branch name",
    "messages": "session_id text workspace branch model",
    "sessions": "id title workspace branch model first_prompt summary parent_id agent_type cwd"
    " terminals phase notes token_note",
    "tool_calls": "session_id tool command program file_path workspace branch call_id files input"
    " input_text output patch workdir signature",
    "turns": "session_id workspace branch",
    "usage": "session_id model workspace branch tier",
    "waste": "session_id workspace branch",
    "workspaces": "name path",
}
# Empty in a copy.
DROPPED = {
    "_clone_commits": "hash",
    "_clones": "machine path repository tips head stale_since",
    "_credits": "hash path evidence numbers",
    "_excluded": "fingerprint",
    "_feeds": "machine path",
    "_originals_read": "name reader",
    "_parts": "path parts",
    "_stamps": "path reader stamp companions",
    "_stated": "resume",
    "_survivors": "hash path path_at_head",
    "_twins": "session_id",
    "commit_calls": "hash session_id path evidence",
    "commit_sessions": "hash session_id evidence",
    "commits": "hash repository subject authored_at committed_at",
    "sessions": "resume_command host path",
    "source_files": "path source status gaps problem unknown_types read_at",
    "usage": "limits",
}
# Times, numbers and our own words.
SAFE = {
    "_carried_costs": "cost_source",
    "_commits_made": "timestamp",
    "_copies": "table_name timestamp",
    "_extensions": "kind event",
    "_facts": "name",
    "_messages_tally": "source kind",
    "_prices": "schedule",
    "_session_branches": "first_seen last_seen",
    "_sqlite_migrations": "migration_set name applied_at",
    "_stated": "relation",
    "_tool_calls_tally": "source category status outcome",
    "_usage_tally": "timestamp source",
    "artifacts": "kind action",
    "branches": "first_seen last_seen",
    "edits": "timestamp action via source",
    "messages": "timestamp role kind source",
    "sessions": "source started_at ended_at relation",
    "tool_calls": "timestamp category status source outcome",
    "turns": "started_at ended_at ending source",
    "usage": "timestamp source cost_source cache_miss",
    "waste": "timestamp cause source",
    "workspaces": "first_seen last_seen",
}
# Search indexes and their vocabularies are left out: they hold only the words of these columns.
TEXT_COLUMNS = """
    select t.name, c.name from pragma_table_list t, pragma_table_xinfo(t.name) c
    where t.schema = 'main' and t.type = 'table' and t.name not like 'sqlite%'
    and t.name not glob '_*_words' and c.type not in ('INTEGER', 'REAL')
"""
# These tie rows together, so their secret comes from a transcript and is the same in each.
SESSION_IDS = ("id", "session_id", "parent_id")
AS_JSON = {
    ("_stated", "resume"): lambda secret: ["claude", secret],
    ("tool_calls", "files"): lambda secret: {f"/code/{secret}": "edit"},
    ("tool_calls", "input"): lambda secret: {"a": [secret]},
    ("tool_calls", "patch"): lambda secret: {"/code/a.py": f"@@ -1 +1 @@\n {secret}\n-a\n+b"},
    ("usage", "limits"): lambda secret: [{"name": secret, "window_minutes": 5, "used_percent": 1}],
}


def columns(listed):
    return [(table, column) for table, names in listed.items() for column in names.split()]


def secret_for(*name):
    return "ghp_" + "".join(random.Random(str(name)).choices(string.hexdigits + "xyzXYZ", k=36))


def leaky_sessions(secret):
    """Sessions with a secret in each thing that a transcript can say."""
    session = Claude(secret, f"/code/{secret}", secret).title(f"标题 {secret}")
    session.user(f"请用 {secret}").reply(secret, model=secret).call("Skill", {"skill": secret})
    session.bash(f"{secret} 运行", f"Error: 失败 {secret}", error=True).call(secret, {secret: 1})
    session.bash(f"git commit -m {secret}", f"[main 3f2a9c1] {secret}")
    session.bash(f"mv {secret}.a {secret}.b").edit(f"/code/{secret}.py", new=secret)
    return session, session.fork().user("again"), Claude(secret, agent="a1").user(secret)


def plant(connection, table, column):
    """Write a secret that is nowhere else into a column, so that it must be found there."""
    secret = secret_for(table, column)
    if not connection.execute(f"select 1 from {table}").fetchone():
        names = connection.execute("select name from pragma_table_info(?)", [table]).fetchall()
        connection.execute(f"insert into {table} values ({', '.join('1' * len(names))})")
    value, parameter = f"coalesce({column}, '') || ' ' || ?", secret
    if shape := AS_JSON.get((table, column)):
        value, parameter = "?", json.dumps(shape(secret))
    rows = "name like 'note:%'" if table == "_annotations" else "true"
    sql = f"update {table} set {column} = {value} where {rows}"
    assert connection.execute(sql, [parameter]).rowcount, (table, column)
    return secret


def test_every_text_column_is_classified_once(app):
    app.add(Claude().user("hello"))
    listed = columns(REDACTED) + columns(DROPPED) + columns(SAFE)
    assert sorted(listed) == sorted(app.rows(TEXT_COLUMNS))


def test_a_secret_from_a_transcript_reaches_no_safe_column_and_no_copy(app, share):
    app.add(*leaky_sessions(secret := secret_for("transcript")))
    reached = {
        (table, column)
        for table, column in app.rows(TEXT_COLUMNS)
        if app.rows(f"select 1 from {table} where instr({column}, ?)", secret[4:20])
    }
    assert reached.isdisjoint(columns(SAFE))
    derived = {"_commits_made", "_extensions", "artifacts", "edits", "usage"}
    assert {table for table, _ in reached} >= derived
    assert secret[4:20].lower().encode() not in share().db.read_bytes().lower()


@pytest.mark.usefixtures("shop")
def test_a_secret_planted_in_any_other_column_is_not_in_the_copy(app, share):
    app.add(*leaky_sessions("plain"))
    with closing(sqlite3.connect(app.db)) as connection, connection:
        connection.execute("pragma ignore_check_constraints = true")
        connection.execute("update _annotations set name = 'note:plan' where name = 'title'")
        generated = "select 1 from pragma_table_xinfo(?) where name = ? and hidden"
        planted = {
            (table, column): plant(connection, table, column)
            for table, column in columns(REDACTED) + columns(DROPPED)
            if column not in SESSION_IDS
            and (table, column) not in (("_annotations", "subject"), ("_facts", "value"))
            and not connection.execute(generated, [table, column]).fetchone()
        }
    shared = share("--no-sync")
    raw = shared.db.read_bytes().lower()
    assert [name for name, secret in planted.items() if secret[4:20].lower().encode() in raw] == []
    for table, column in columns(DROPPED):
        assert set(shared.column(f"select {column} from {table}")) <= {None, "[]"}, (table, column)
    for column in ("input", "output", "patch", "workdir", "files", "call_id"):
        assert "[redacted:" in shared.value(f"select max({column}) from tool_calls"), column


def test_safe_columns_hold_only_times_numbers_and_our_words(demo, share):
    shared = share(source=demo)
    for table, column in columns(SAFE):
        for value in shared.column(
            f"select distinct {column} from {table} where {column} not null"
        ):
            assert re.fullmatch(r"""[a-z_ \d:.+TZ"{}\[\],-]*""", value), (table, column, value)


def test_a_secret_in_chinese_is_not_in_the_copies_made_for_search(app, share):
    said = "DB_PASSWORD=麒麟鳳凰饕餮\n请登录"
    app.add(Claude().user(said).bash(f"echo {said}", said))
    shared = share()
    for table, column in columns(REDACTED):
        if table.endswith("_cjk") and column in ("title", "text", "input_text", "output"):
            assert "麒" in app.value(f"select {column} from {table}")
            assert "登" in shared.value(f"select {column} from {table}")
    assert not any(character.encode() in shared.db.read_bytes() for character in "麒麟鳳凰饕餮")
