import json

from sessionette import Archive
from transcripts import Claude

SECRET = "ghp_" + "Zq8Lw3Xv7Rt1Yb5Nc9Md2Kf6Hg4Js0Pa8Ue3"


def test_a_session_and_a_search_offer_what_python_gives(app, serve):
    session = Claude().user(f"Retry with {SECRET}").bash("ls").reply("Done")
    others = [Claude().user(f"Retry {n}").reply("Done") for n in range(21)]
    app.add(session, *others, Claude().user("Decoy").reply("Done"))
    site, archive, page = serve(app.db), Archive(app.db), f"/-/sessions/{session.id}"
    for link in (f"{page}/export.atif.json", f"{page}/export.jsonl"):
        assert f'href="{link}"' in site.get(page).text
        assert SECRET in site.get(link).text
        assert SECRET not in site.get(f"{link}?redact=1").text
    assert site.json(f"{page}/export.atif.json") == archive.trajectory(session.id)
    assert 'href="/-/search.jsonl?q=retry"' in site.get("/-/search?q=retry").text
    response = site.get("/-/search.jsonl?q=retry")
    assert "attachment" in response.headers["content-disposition"]
    chats = sorted(map(json.loads, response.text.splitlines()), key=str)
    assert (len(chats), chats) == (22, sorted(archive.conversations("retry"), key=str))
    site.get("/-/sessions/absent/export.jsonl", 404)
