"""Titles tell sessions apart, and a Windows folder is one workspace, in any order of arrival."""

import pytest

from transcripts import Claude

TEMPLATE = (
    "You are the night shift for this repository. Read CONTRIBUTING.md before you begin, and "
    "keep every commit small.\nThe run is {run}.\n## Task\n{task}\nReport when you are done."
)
OPENING = "You are the night shift for this re… · "


def titles(app, sessions):
    assert app.run("check").exit_code == 0
    found = dict(app.rows("select id, title from sessions"))
    return [found[session.id] for session in sessions]


def from_template(task):
    session = Claude()
    return session.user(TEMPLATE.format(run=session.id, task=task)).reply("Done.")


def test_a_template_gives_way_to_what_differs(app):
    tasks = [f"Repair report {number}" for number in range(12)]
    sessions = [from_template(task) for task in tasks]
    app.add(sessions[0])
    assert titles(app, sessions[:1])[0].startswith("You are the night shift for this repository.")
    for session in sessions[1:]:
        app.add(session)
    assert titles(app, sessions) == [OPENING + task for task in tasks]


def test_a_long_sentence_is_shown_from_where_it_differs(app):
    start = "Please look at the ticket that was filed by the support team this morning " * 2
    sessions = [Claude().user(start + end).reply("Done.") for end in ("on VAT", "on login")]
    app.add(*sessions)
    assert [title.split(" · ")[1] for title in titles(app, sessions)] == ["VAT", "login"]


def test_a_bare_command_is_followed_by_the_next_prompt_or_else_the_answer(app):
    sessions = [
        Claude().user("/triage").reply("Ready.").user("/model").user("The cart is slow"),
        Claude().user("/triage").reply("Ready.").reply("**Two** tickets are duplicates."),
        Claude().user("/triage").reply("Ready.").user("go on").reply('{"title": "VAT is off"}'),
        Claude().user("/triage").reply("Nothing today.").title("Morning triage"),
    ]
    app.add(*sessions)
    assert titles(app, sessions) == [
        "/triage · The cart is slow",
        "/triage · Two tickets are duplicates.",
        "/triage · VAT is off",
        "Morning triage",
    ]


def test_a_prompt_typed_twice_stays_the_title(app):
    sessions = [Claude().user("Why is CI red?").reply(reply) for reply in ("Flaky.", "A typo.")]
    app.add(*sessions)
    assert titles(app, sessions) == ["Why is CI red?"] * 2


def test_the_last_of_its_kind_has_its_plain_title_again(app):
    kept, forgotten = from_template("Repair VAT"), from_template("Repair login")
    app.add(kept, forgotten)
    assert app.run("forget", forgotten.id, "--yes").exit_code == 0
    assert " · " not in titles(app, [kept])[0]


@pytest.mark.parametrize("step", [1, -1])
def test_a_windows_folder_is_one_workspace_in_any_letter_case(app, step):
    folders = ["c:\\code\\webshop", "C:\\Code\\WebShop\\.worktrees\\fix", "/code/WEBSHOP"]
    sessions = {folder: Claude(cwd=folder).user(folder).bash("ls") for folder in folders}
    for folder in folders[::step]:
        app.add(sessions[folder])
    counts = "select name, session_count from workspaces order by name"
    assert app.rows(counts) == [("WEBSHOP", 1), ("WebShop", 2)]
    assert app.rows("select count(*) from tool_calls where workspace = 'WebShop'") == [(2,)]

    app.run("forget", sessions[folders[1]].id, "--yes")
    assert app.rows(counts) == [("WEBSHOP", 1), ("webshop", 1)]
    assert app.run("check").exit_code == 0
