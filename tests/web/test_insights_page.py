import html
import re

from transcripts import Claude


def test_each_count_is_what_a_click_on_it_gives_and_the_evidence_opens(site, demo):
    findings = site.json("/-/insights.json?source=claude")["findings"]
    assert findings == demo.json("insights", "--source", "claude")["findings"]
    page = site.get("/-/insights?source=claude").text
    links = map(html.unescape, re.findall(r'class="size" href="([^"]+)"', page))
    counts = [len(site.json(link.replace("?", ".json?"))["rows"]) for link in links]
    assert findings
    assert counts == [finding["count"] for finding in findings]
    site.get(html.unescape(re.findall(r'<li><a href="(/-/sessions/[^"#]+)', page)[0]))


def test_transcript_text_stays_text_and_an_empty_page_says_why(app, serve):
    error = "`<script>alert(1)</script>`"
    app.add(*(Claude().user("Go.").call("mcp__a__b", {}, error, error=True) for _ in range(3)))
    site = serve(app.db)
    page = site.get("/-/insights").text
    assert "&lt;script&gt;alert(1)" in page
    assert "<script>alert" not in page
    assert "No sessions match" in site.get("/-/insights?workspace=absent").text
    assert 'data-insights="/-/insights?source=claude"' in site.get("/-/stats?source=claude").text
    assert site.get("/-/insights.md").text == app.run("insights", "--rules").stdout.strip()
