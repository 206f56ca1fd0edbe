"""The MCP tools that answer in short plain text. A method's docstring is what the agent reads."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

import click
from pydantic import Field

from sessionette import config
from sessionette.agents import fixes_text, read_text, recall_text, token_budget
from sessionette.agents.tool_base import ArchiveTools
from sessionette.formatting import one_line, shortened
from sessionette.output import blame_text
from sessionette.provenance import line_tracing
from sessionette.provenance.places import Place
from sessionette.search import language, meaning
from sessionette.search.engine import search
from sessionette.search.options import SearchOptions
from sessionette.transcript import reading

Position = Annotated[int, Field(ge=0, le=2**53)]

# With the warnings and the server's notice, a `recall` stays under 1,000.
_RECALL_TOKENS = 880
_FIXES_TOKENS = 1000
_WARNING_TOKENS = 60
_READ_TOKENS = 1700
_LONGEST_ANSWER = 6000
_LONGEST_MESSAGE = 500


class CoreTools(ArchiveTools):
    """The tools for one archive. The server offers each under its own name."""

    def recall(self, query: str, offset: Position = 0) -> str:
        """Search past coding sessions. Use a few words, "a phrase", a path, commit or #PR, with
        filters such as project:NAME session:ID in:prompt is:error or last week. Gives session
        ids, and hits as #seq.
        """
        options = SearchOptions(
            recall_text.SESSIONS, offset, context=None, hits=recall_text.HITS, facets=False
        )
        plan = language.parse(query, options=options, aliases=config.load().workspace_aliases)
        with self._reading() as (connection, notes):
            if self._sync:
                meaning.top_up(connection, plan)
                line_tracing.top_up(connection, plan, notes.append)
            found = search(connection, plan, options, trace=line_tracing.in_any_file)
            if found.cut and not found.total:  # an agent has no other way to the weak matches
                found = search(connection, plan, replace(options, only_cut=True))
        return _warned(notes, recall_text.write(found, offset, _RECALL_TOKENS))

    def read(
        self, session_id: str, seq: Position | None = None, match: str = "", offset: Position = 0
    ) -> str:
        """Read entry #seq of a session and what followed, or with no seq an outline. In a long
        entry, match skips to that text.
        """
        with self._reading() as (connection, notes):
            transcript, seq = reading.locate(connection, *_place(session_id, seq))
            if match:
                (seq,) = transcript.window(seq=seq, match=match, most=1)
                offset = offset or read_text.offset_near(transcript, seq, match)
                notes = [*notes, *read_text.hidden_match(transcript, seq, match)]
            if seq is None:
                text = read_text.outline(connection, transcript, offset, _READ_TOKENS)
            else:
                text = read_text.onwards(connection, transcript, seq, offset, _READ_TOKENS)
        return _warned(notes, text)

    def past_fixes(self, error: str) -> str:
        """Given an error's text: where it occurred before, and what made it pass."""
        with self._reading() as (connection, notes):
            return _warned(notes, fixes_text.write(connection, error, _FIXES_TOKENS))

    def blame(self, path: str) -> str:
        """Why code is as it is. Give /abs/file for each part's prompt, or /abs/file:10-20 for the
        reasoning, diff and commit too.
        """
        place = Place.parse(path)
        with self._reading() as (connection, notes):
            place.link(connection, notes.append, may_write=self._sync)
            found = place.blame(connection)
            # The file's own text is left out: the agent may not be allowed to read it.
            if place.lines:
                return _text(notes, blame_text.details(connection, found, _LONGEST_MESSAGE, False))
            return _text(notes, blame_text.by_prompt(found))


def _place(session_id: str, seq: int | None) -> tuple[str, int | None]:
    """Split an entry's number off an id, since answers cite entries as `ID#12` or `ID:12`."""
    if cited := re.fullmatch(r"(.+)[#:]([0-9]{1,9})", session_id):
        return cited[1], int(cited[2]) if seq is None else seq
    return session_id, seq


def _warned(notes: list[str], text: str) -> str:
    warnings = token_budget.cut(one_line(" ".join(notes)), _WARNING_TOKENS)
    return f"{warnings}\n{text}".lstrip()


def _text(notes: list[str], lines: Iterable[str]) -> str:
    whole = click.unstyle("\n".join([*notes, *lines]))
    cut = "\n[Cut here. Ask for less.]" * (len(whole) > _LONGEST_ANSWER)
    return shortened(whole, _LONGEST_ANSWER) + cut
