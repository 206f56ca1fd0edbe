"""What is answered from a tally equals what plain SQL says of the rows."""

import pytest

from sessionette import locations
from sessionette.db import canned, macros, sql
from sessionette_ingest.archive.derived.tallies import TALLIES

SHIPPED = locations.shipped("canned_queries")


@pytest.mark.parametrize(
    ("table", "parameters", "condition"),
    [
        ("tool_calls", "", "true"),
        ("tool_calls", "status=error&source__not=dsh", "status = 'error' and source != 'dsh'"),
        ("tool_calls", "program__isnull=1&_facet=exit_code", "program is null"),
        ("tool_calls", "seq__gt=20", "seq > 20"),
        ("messages", "model__isnull=1&_sort=seq", "model is null"),
        ("messages", "_where=seq<9", "seq < 9"),
        ("usage", "source=claude", "source = 'claude'"),
    ],
)
def test_facets(site, demo, table, parameters, condition):
    facets = site.json(f"/history/{table}.json?_extra=facet_results&{parameters}")["facet_results"]
    assert len(facets["results"]) >= 4
    for name, facet in facets["results"].items():
        assert [(row["value"], row["count"]) for row in facet["results"]] == demo.rows(
            f"select {name}, count(*) from {table} where {name} not null and {condition} "
            "group by 1 order by 2 desc, 1 limit 10"
        )


@pytest.mark.parametrize("zone", ["UTC", "Asia/Kathmandu"])
def test_canned_queries(demo, time_zone, monkeypatch, zone):
    time_zone(zone)
    middle = demo.value("select timestamp from usage order by 1 limit 1 offset 99")
    filters = [{}, {"source": "claude", "branch": "m*"}, {"host": "*"}, {"host": "nobody"}]
    filters += [{end: bound} for end in ("since", "until") for bound in (middle, middle[:10])]
    connection = sql.connect(demo.db)

    def answers():
        queries = [
            query for query in canned._in(SHIPPED).values() if "counted(" in query.path.read_text()
        ]
        assert len(queries) >= len(TALLIES)
        return [list(query.run(connection, values).rows) for query in queries for values in filters]

    tallied = answers()
    monkeypatch.setattr(macros, "TALLIES", {})
    for quick, plain in zip(tallied, answers(), strict=True):
        assert quick == [pytest.approx(row, abs=1.1e-4) for row in plain]
    connection.close()
