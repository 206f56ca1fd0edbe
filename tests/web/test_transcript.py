"""A transcript hides nothing, and its page, the terminal and the exports say the same."""

import base64
import html
import json
import re

import pytest

from sessionette.web import server
from transcripts import Claude, Codex

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
GIF = b"GIF89a" + bytes(20)
REFUSAL = "The user doesn't want to proceed with this tool use. The tool use was rejected."
STOPPED = "[Request interrupted by user for tool use]"


def words(markup):
    body = re.sub(r"(?s)<(style|aside)\b.*?</\1>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())


@pytest.fixture(params=["page", "terminal", "markdown", "html"])
def told(request, app, serve):
    """Returns a session's text in one of the four forms."""

    def text(session):
        if request.param == "page":
            return words(serve(app.db).get(f"/-/sessions/{session.id}").text)
        if request.param == "terminal":
            return " ".join(app.run("show", session.id, "--depth", "full").stdout.split())
        options = ("--format", request.param, "--max-sessions", "1", "-o", "-")
        document = app.run("export", session.id, *options).stdout
        return words(document) if request.param == "html" else " ".join(document.split())

    return text


def in_order(text, *parts):
    return re.search(".*".join(map(re.escape, parts)), text[re.search(r"#\d", text).start() :])


def picture(data, media_type="image/png"):
    source = {"type": "base64", "media_type": media_type, "data": base64.b64encode(data).decode()}
    return {"type": "image", "source": source}


def saying(text, *pictures):
    return [{"type": "text", "text": text}, *pictures]


def spoil(path, *numbers):
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(b"{x\n" if n in numbers else x for n, x in enumerate(lines, 1)))


def test_lost_lines_are_told_at_the_top_and_at_their_place(app, told):
    session = Claude().user("begin")
    for number in range(2, 10):
        session.reply(f"reply {number}.")
    spoil(session.save(app.home), 3, 4, 7, 9)
    app.ingest()
    text = told(session)
    assert "4 lines of its file could not be read" in text
    lost = "of the file could not be read here"
    assert in_order(
        text,
        *("reply 2.", f"2 lines {lost} (3 to 4)", "reply 5.", "reply 6.", f"1 line {lost} (7)"),
        *("reply 8.", f"1 line {lost} (9)"),
    )
    app.add(session)
    assert "could not be read" not in told(session)


def test_a_gap_is_on_its_own_page_alone(app, serve):
    session = Claude().user("begin")
    for number in range(2, 200):
        session.reply(f"reply {number}.")
    spoil(session.save(app.home), 170)
    app.ingest()
    pages = [serve(app.db).get(f"/-/sessions/{session.id}?page={n}").text for n in (1, 2)]
    assert [("Incomplete" in page, "read here (170)" in page) for page in pages] == [
        (True, False),
        (True, True),
    ]


def test_errors_interruptions_and_feedback_are_named(app, told):
    session = (
        Claude().user("begin").reply("API Error: 529", model="<synthetic>", isApiErrorMessage=True)
    )
    session.bash("rm x", f"{REFUSAL} the user said:\nKeep it.", error=True).user(STOPPED)
    app.add(session)
    pattern = (
        r"#1.*error.*529.*(in answer|feedback).*keep it.*#\d+ interrupt(ed|ion)|interruption \("
    )
    assert re.search(pattern, told(session).lower())
    brief = app.run("export", session.id, "--fidelity", "context-safe", "-o", "-").stdout
    assert re.search(r"(?s)### Error.*### User, in answer.*### Interruption", brief)


def test_questions_to_dos_and_tasks_have_a_subject(app, told):
    todos = [("Read", "completed"), ("Fix it", "in_progress"), ("Test", "pending")]
    questions = [{"question": "Which port?", "options": [{"label": "80"}]}, {"question": "Why?"}]
    session = Claude().user("begin").call("AskUserQuestion", {"questions": questions})
    session.call("TodoWrite", {"todos": [{"content": c, "status": s} for c, s in todos]})
    app.add(session.call("TaskUpdate", {"taskId": "2", "status": "completed"}))
    subjects = ("Which port? (and 1 more)", "1 of 3 done: Fix it", "taskId: 2, status: completed")
    assert in_order(told(session), *subjects)


def test_a_plan_accepted_into_a_new_session_is_neither_denied_nor_interrupted(app, told):
    planner = Claude().user("plan it").call("ExitPlanMode", {"plan": "# A"}, REFUSAL, error=True)
    planner.user("smaller").call("ExitPlanMode", {"plan": "# B\nDo b.\n"}, REFUSAL, error=True)
    app.add(planner.user(STOPPED))
    assert in_order(told(planner), "denied", "smaller", "answer not recorded")
    brief = (
        "Implement the following plan:\n\n# B\nDo b.\n\nIf you need specific details from before "
        f"exiting plan mode (like code), read the full transcript at: /far/{planner.id}.jsonl"
    )
    app.add(Claude(start=planner.clock).user(brief).reply("Done."))
    text = told(planner)
    assert re.search(r"denied.*smaller.*(Do b\..*: accepted|B,? accepted)", text)
    assert text.count("denied") == 1
    assert not re.search("Interrupted|[Ii]nterruption", text)


def test_a_program_shows_its_commands_as_well_as_its_patch(app, told):
    patch = json.dumps("*** Begin Patch\n*** Add File: a.py\n+added = 1\n*** End Patch")
    source = f'await tools.apply_patch({patch}); await tools.exec_command({{cmd: "make one"}});'
    session = Codex().prompt("begin").program(source, ending="failed")
    app.add(session)
    assert in_order(told(session), "added = 1", "make one")


def test_a_review_is_put_into_words(app, told):
    place = {"absolute_file_path": "/code/a.py", "line_range": {"start": 5, "end": 9}}
    finding = {"title": "Close it", "body": "It leaks.", "priority": 1, "code_location": place}
    review = {"findings": [finding], "overall_correctness": "patch is incorrect"}
    session = Codex().prompt("review").reply(json.dumps(review))
    app.add(session.reply(json.dumps(review | {"novel": "kept"})))
    parts = ("Review: patch is incorrect", "[P1] Close it", "/code/a.py:5-9", "It leaks.", "novel")
    assert in_order(told(session), *parts)


def test_the_news_of_a_subagent_is_put_into_words(app, told):
    session = Codex().prompt("delegate")
    for news in (
        {"agent_path": "scout", "status": {"completed": "Found\ntwo."}},
        {"agent_id": "guide", "status": "not_found"},
        {"agent_id": "third", "status": "shutdown", "novel": "kept"},
    ):
        session.prompt(f"<subagent_notification>\n{json.dumps(news)}\n</subagent_notification>")
    app.add(session)
    text = told(session)
    assert in_order(text, "Subagent scout: completed", "two.", "Subagent guide: not found", "novel")
    assert "agent_path" not in text


@pytest.fixture
def family(app):
    """A session, and two subagents that no call is known to have started."""
    parent = Claude().user("begin").reply("Asking twice.")
    helpers = [Claude(parent.id, agent=name, start=parent.clock) for name in ("one", "two")]
    helpers[1].tick()
    parent.clock = helpers[1].clock
    parent.tick()
    app.add(parent.reply("Both answered."), *(helper.user("Look.") for helper in helpers))
    return parent


def test_every_subagent_is_marked_where_it_began(family, told):
    began = "A subagent began here"
    assert in_order(told(family), "Asking twice.", began, began, "Both answered.")


@pytest.mark.in_two_zones
def test_subagents_have_a_time_and_a_way_back(app, serve, family, zone):
    hour = {"America/Los_Angeles": "01", "Asia/Shanghai": "17"}[zone]
    site = serve(app.db)
    linked = site.get(f"/-/sessions/{family.id}").text.partition('id="linked"')[2]
    assert re.findall("<time>(.*?)</time>", linked)[:2] == [f"{hour}:00:03", f"{hour}:00:04"]
    child = site.get(re.search('href="(.*?)"', linked)[1]).text
    assert f'href="/-/sessions/{family.id}?seq=2#e2"' in child


def sources(site, session):
    return re.findall('<img src="(.*?)"', site.get(f"/-/sessions/{session.id}").text)


def test_images_come_from_the_originals_as_what_their_bytes_are(app, serve):
    claude = Claude().user(saying("Like these", picture(PNG), picture(GIF)))
    claude.call("Read", {"file_path": "/code/a.gif"}, [picture(GIF)])
    url = f"data:image/png;base64,{base64.b64encode(PNG).decode()}"
    content = [{"text": "Like this"}, {"type": "input_image", "image_url": url}]
    codex = Codex().event("user_message", message="Like this", local_images=["a.png"])
    codex.item("message", role="user", content=content)
    files = [claude.save(app.home), codex.save(app.home, f"{codex.name}.zst")]
    app.ingest()
    for file in files:
        file.unlink()
    site = serve(app.db)
    served = [site.get(source) for one in (claude, codex) for source in sources(site, one)]
    png, gif = (PNG, "image/png"), (GIF, "image/gif")
    assert [(one.content, one.headers["content-type"]) for one in served] == [png, gif, gif, png]
    assert {one.headers["x-content-type-options"] for one in served} == {"nosniff"}
    for number in (0, 3):
        site.get(f"/-/sessions/{claude.id}/1/images/{number}", 404)


def test_only_raster_images_are_served(app, serve):
    drawing = b"<svg xmlns='http://www.w3.org/2000/svg'/>"
    session = Claude().user(saying("See", picture(drawing, "image/svg+xml"), picture(drawing)))
    app.add(session)
    site = serve(app.db)
    assert site.get(f"/-/sessions/{session.id}").text.count("or not a PNG") == 2
    for number in (1, 2):
        site.get(f"/-/sessions/{session.id}/1/images/{number}", 404)


def test_an_image_needs_the_permissions_of_its_transcript(app, serve):
    session = Claude().user(saying("See", picture(PNG)))
    app.add(session)
    datasette = server.create(app.db)
    datasette.config["databases"]["history"]["tables"]["messages"]["allow"] = False
    site = serve(datasette)
    for rest in ("", "/1/images/1", "/revision.json"):
        site.get(f"/-/sessions/{session.id}{rest}", 403)


def test_an_image_stays_out_of_copies(app, serve, tmp_path):
    session = Claude().user(saying("See", picture(PNG)))
    app.add(session)
    app.run("share", tmp_path / "shared.db", input="y\n")
    site = serve(tmp_path / "shared.db")
    assert "no original is kept" in site.get(f"/-/sessions/{session.id}").text
    site.get(f"/-/sessions/{session.id}/1/images/1", 404)
    exported = serve(app.db).get(f"/-/sessions/{session.id}/export.html").text
    assert "An image, which is left out here" in exported
    assert "<img" not in exported


def test_a_page_says_when_no_original_is_kept(app, serve):
    app.configure("keep_originals = false")
    session = Claude().user(saying("See", picture(PNG)))
    app.add(session)
    assert "no original is kept" in serve(app.db).get(f"/-/sessions/{session.id}").text


def test_a_rewritten_file_does_not_lend_an_entry_another_image(app, serve):
    session = Claude().user(saying("The first", picture(PNG)))
    app.add(session)
    session.records.clear()
    app.add(session.user(saying("A second", picture(GIF))))
    site = serve(app.db)
    assert [site.get(source).content for source in sources(site, session)] == [PNG, GIF]


def test_a_permalink_ignores_what_it_does_not_know(app, serve):
    session = Claude().user("begin")
    app.add(session)
    site = serve(app.db)
    for path in ("", "/1", "/summary"):
        assert "begin" in site.get(f"/-/sessions/{session.id}{path}?ref=chat").text
    site.get("/-/search?q=begin&utm_source=mail")
    site.get("/-/search?q=begin&sorce=codex", 400)
    site.get(f"/-/sessions/{session.id}.json?sek=1", 400)


def test_a_persons_own_citation_is_not_a_link(app, serve):
    session = Claude().user("Fix bug [#1] & `[#1]`").reply("Fixed [#1].\n\nAlso [#2].")
    app.add(session)
    page = serve(app.db).get(f"/-/sessions/{session.id}/summary").text
    assert "Fix bug [#1] &amp; <code>[#1]</code>" in page
    assert "Fixed [#1]." in page
    assert '#e1">[#1]</a>' in page


def test_file_history_keeps_to_what_was_chosen(app, serve):
    long = "".join(f"+line {number}\n" for number in range(900))
    patch = f"*** Begin Patch\n*** Add File: a.py\n{long}*** Add File: b.py\n+other\n*** End Patch"
    app.add(Codex().prompt("begin").call("apply_patch", patch, "Success."))
    site = serve(app.db)
    listed = re.findall(
        '<li><a href="(/-/files.*?)"', site.get("/-/files?path=*.py&changes=1").text
    )
    assert ["changes=1" in link for link in listed] == [True, True]
    link = re.search('class="load-whole" href="(.*?)"', site.get("/-/files?path=a.py").text)[1]
    whole = site.get(html.unescape(link)).text
    assert "+line 899" in whole
    assert "+other" not in whole
    past = site.get("/-/files?path=a.py&offset=500").text
    assert "past the end" in past
    assert "is recorded" not in past
    assert "501" not in words(past)
