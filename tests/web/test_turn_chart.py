"""The chart of context and cost on a transcript."""

import re

import pytest

from transcripts import Claude

BAR = r'\?seq=(\d+)[^>]*><rect class="{}"[^>]*height="([\d.]+)"[^>]*><title>(.*?)</title>'


def session_of(sizes):
    session = Claude()
    for size in sizes:
        if size:
            session.user(f"Send {size}").reply("Sent", usage={"input_tokens": size})
        else:
            session.user("This session is being continued", isCompactSummary=True)
    return session


def test_bars_and_compactions_link_to_their_entries(app, serve):
    session = session_of([50_000, 100_000, None, 20_000])
    app.add(session)
    page = serve(app.db).get(f"/-/sessions/{session.id}").text
    seqs, heights, tooltips = zip(*re.findall(BAR.format("shade-4"), page), strict=True)
    assert list(map(int, seqs)) == app.column("select seq from turns order by seq")
    assert heights == ("20.0", "40.0", "8.0")
    assert tooltips[1] == "Turn 2: up to 100k tokens of context, $0.50"
    ((seq, _, tooltip),) = re.findall(BAR.format("flag"), page)
    assert int(seq) == app.value("select seq from messages where kind = 'summary'")
    assert tooltip == "Turn 2: 1 compaction"


def test_a_long_session_has_several_turns_to_a_bar(app, serve):
    session = session_of([10_000] * 250)
    app.add(session)
    bars = re.findall(BAR.format("shade-3"), serve(app.db).get(f"/-/sessions/{session.id}").text)
    assert len(bars) == 84
    assert bars[0][2] == "Turns 1 to 3: up to 10k tokens of context, $0.15"
    assert bars[-1][2].startswith("Turn 250:")


@pytest.mark.parametrize("sizes", [[], [10_000]])
def test_one_turn_gets_no_chart(app, serve, sizes):
    session = session_of(sizes).user("Unanswered")
    app.add(session)
    assert "turn-chart" not in serve(app.db).get(f"/-/sessions/{session.id}").text
