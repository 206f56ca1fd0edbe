from sessionette_ingest import limits
from sessionette_ingest.archive.derived import longest_row
from transcripts import Claude


def test_a_huge_value_is_refused_on_the_page_and_as_json_and_csv(app, serve):
    app.add(Claude().user("hi"))
    site = serve(app.db)
    for suffix in ("", ".json", ".csv"):
        response = site.request("GET", f"/history/-/query{suffix}?sql=select+zeroblob(9e8)")
        assert "limit of 50 MB" in response.text, suffix
        assert not suffix or response.status_code == 400


def test_a_long_row_that_comes_while_serving_can_be_read(app, serve, monkeypatch):
    monkeypatch.setattr(limits, "SQL_VALUE_BYTES", 50_000)
    monkeypatch.setattr(longest_row, "_SMALL_BYTES", 10_000)
    app.add(Claude().user("hi"))
    site, path = serve(app.db), "/history/-/query.json?sql=select+output+from+tool_calls"
    assert site.json(path)["rows"] == []
    app.add(Claude().user("more").bash("cat log", output := "a line. " * 20_000 + "end"))
    assert site.json(path)["rows"] == [{"output": output}]
