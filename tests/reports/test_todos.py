import sqlite3
from contextlib import closing

import pytest

from sessionette.reports import open_work
from sessionette.transcript.reading import Transcript
from transcripts import Claude


def left_open(app, session):
    app.add(session)
    with closing(sqlite3.connect(app.db)) as connection:
        connection.row_factory = sqlite3.Row
        work = open_work.after(Transcript(connection, session.id).entries())
    return [(todo.text, todo.status) for todo in work.todos]


@pytest.mark.parametrize(
    ("tool", "name", "key"),
    [
        ("TodoWrite", "todos", "content"),
        ("todo_write", "todos", "content"),
        ("write_todos", "todos", "description"),
        ("update_plan", "plan", "step"),
    ],
)
def test_the_last_list_that_was_accepted_holds(app, tool, name, key):
    def items(**statuses):
        return {name: [{key: text, "status": status} for text, status in statuses.items()]}

    session = Claude().user("go").call(tool, items(dropped="pending", code="pending"))
    session.call(tool, items(code="completed", test="in_progress", lint="cancelled"))
    session.call(tool, items(refused="pending"), "Invalid", error=True)
    assert left_open(app, session) == [("test", "in_progress")]


def test_a_checklist(app):
    session = Claude().user("go").call("update_todo", {"todos": "- [x] code\n- [ ] test"})
    assert left_open(app, session) == [("test", "pending")]


def test_a_list_that_is_merged_into_the_last(app):
    both = [{"id": text, "content": text, "status": "pending"} for text in ("code", "test")]
    session = Claude().user("go").call("TodoWrite", {"todos": both})
    session.call("TodoWrite", {"merge": True, "todos": [{"id": "code", "status": "completed"}]})
    assert left_open(app, session) == [("test", "pending")]


def test_tasks_that_change_one_at_a_time(app):
    session = Claude().user("go")
    for number, subject in enumerate(("code", "test", "lint", "ship"), 1):
        session.call("TaskCreate", {"subject": subject}, f"Task #{number} created successfully")
    session.call("TaskList", {}, "#1 [completed] code\n#2 [pending] test (bob)\n#3 [pending] lint")
    session.call("TaskUpdate", {"taskId": "2", "status": "in_progress"})
    session.call("TaskUpdate", {"taskId": "3", "status": "deleted"})
    assert left_open(app, session) == [("test", "in_progress")]
