"""A full-screen list of sessions that searches as you type, with a preview of the chosen one."""

import asyncio
import re
import sqlite3
import sys
from collections.abc import Iterator

from prompt_toolkit import Application
from prompt_toolkit.data_structures import Point
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import (
    AnyContainer,
    Dimension,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.output import create_output
from prompt_toolkit.widgets import HorizontalLine, TextArea

from sessionette import formatting
from sessionette.cli import search_options
from sessionette.config import Config
from sessionette.formatting import one_line, safe
from sessionette.output import search_results
from sessionette.provenance import line_tracing
from sessionette.search.engine import search
from sessionette.search.options import SearchOptions
from sessionette.search.results import SessionResult, reading_notes
from sessionette.transcript.reading import Transcript
from sessionette_ingest.errors import SessionetteError

_MOST_LISTED = 100
_MOST_PROMPTS = 20
_TYPING_PAUSE_SECONDS = 0.1
_STEPS = {"up": -1, "c-p": -1, "down": 1, "c-n": 1, "pageup": -10, "pagedown": 10}
_HELP = "↑↓ choose · Enter resume · Esc leave"
_DIM, _MATCH = "fg:ansibrightblack", "bold fg:ansired"


class Picker:
    """Lets the user choose one session."""

    def __init__(self, connection: sqlite3.Connection, settings: Config, query: str) -> None:
        self._connection = connection
        self._settings = settings
        self._box = TextArea(query, multiline=False, prompt="Search: ")
        self._box.buffer.cursor_position = len(query)
        self._searched: str | None = None
        self._results: list[SessionResult] = []
        self._previews: dict[str, StyleAndTextTuples] = {}
        self._chosen = 0
        self._status = ""

    def run(self) -> str | None:
        """Return the id of the chosen session, or None if the user leaves. It draws on stderr."""
        listing = FormattedTextControl(
            self._listing, get_cursor_position=lambda: Point(0, self._chosen)
        )
        status = FormattedTextControl(lambda: [(_DIM, f"{self._status} · {_HELP}")])
        half = Dimension(weight=1, preferred=0)
        preview = Window(FormattedTextControl(self._preview), height=half, wrap_lines=True)
        parts: list[AnyContainer] = [
            self._box,
            Window(status, height=1),
            Window(listing, height=half),
        ]
        application: Application[str | None] = Application(
            Layout(HSplit([*parts, HorizontalLine(), preview])),
            key_bindings=self._keys(),
            full_screen=True,
            output=create_output(sys.stderr),
        )
        self._box.buffer.on_text_changed += lambda _: self._search_after_a_pause(application)
        self._search()
        return application.run()

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("enter")
        def pick(event: KeyPressEvent) -> None:
            self._search()
            if self._results:
                event.app.exit(result=self._results[self._chosen].session_id)

        @keys.add("escape", eager=True)
        @keys.add("c-c")
        def leave(event: KeyPressEvent) -> None:
            event.app.exit()

        for key, step in _STEPS.items():

            @keys.add(key)
            def move(event: KeyPressEvent, step: int = step) -> None:
                self._search()
                self._chosen = max(min(self._chosen + step, len(self._results) - 1), 0)

        return keys

    def _search_after_a_pause(self, application: Application[str | None]) -> None:
        async def search_unless_typing(typed: str) -> None:
            await asyncio.sleep(_TYPING_PAUSE_SECONDS)
            if typed == self._box.text:
                self._search()
                application.invalidate()

        application.create_background_task(search_unless_typing(self._box.text))

    def _search(self) -> None:
        if self._searched == self._box.text:
            return
        self._searched, self._chosen, self._previews = self._box.text, 0, {}
        try:
            plan = search_options.plan_of({"query": [self._searched]}, self._settings)
            page = SearchOptions(_MOST_LISTED, context=0, facets=False)
            found = search(self._connection, plan, page, trace=line_tracing.in_any_file)
        except SessionetteError as error:  # such as a filter that is half typed
            self._results, self._status = [], one_line(error)
            return
        self._results = found.results
        shown = f", the first {_MOST_LISTED} listed" * (found.next is not None)
        corrected = (f", for “{word}”" for word in found.corrections.values())
        count = formatting.plural(found.total, "session") + shown + "".join(corrected)
        self._status = one_line(". ".join([count, *reading_notes(found.plan)]))

    def _listing(self) -> StyleAndTextTuples:
        return [
            (
                "reverse" if number == self._chosen else "" if found.resume_command else _DIM,
                f" {formatting.local_time(found.ended_at, '%Y-%m-%d'):10}  {found.source:8} "
                f"{one_line(found.workspace or '', 16):16}  "
                f"{one_line(found.title or 'Untitled')}\n",
            )
            for number, found in enumerate(self._results)
        ]

    def _preview(self) -> StyleAndTextTuples:
        if not self._results:
            return []
        found = self._results[self._chosen]
        if found.session_id not in self._previews:
            self._previews[found.session_id] = list(self._describe(found))
        return self._previews[found.session_id]

    def _describe(self, found: SessionResult) -> Iterator[tuple[str, str]]:
        """Yield a session's facts, where it matched, and its prompts, the latest first."""
        yield "bold", f"{one_line(found.title or 'Untitled')}\n"
        yield "fg:ansicyan", f"{search_results.facts(found)} · {one_line(found.session_id)}\n"
        if not found.resume_command or found.resume_note:
            yield "fg:ansiyellow", f"{one_line(found.resume_note or 'It cannot be resumed.')}\n"
        for hit in found.hits:
            yield "fg:ansigreen", f"{one_line(hit.label)}: "
            for text, is_match in hit.pieces():
                yield _MATCH if is_match else "", safe(re.sub(r"\s+", " ", text))
            yield "", "\n"
        yield _DIM, "\nPrompts, the latest first\n"
        for prompt in Transcript(self._connection, found.session_id).outline()[::-1][
            :_MOST_PROMPTS
        ]:
            yield "", f"› {one_line(prompt['text'], 150)}\n"
