"""`/-/blame`: the files of linked repositories, and the prompt behind each line of one."""

import sqlite3
from typing import Any

from datasette.utils.asgi import Response

from datasette_sessionette import errors
from datasette_sessionette.pages.commits import TABLES
from datasette_sessionette.pages.visit import Visit
from sessionette import SessionetteError
from sessionette.output.html import code
from sessionette.provenance import file_story, repository_listing, tracked_files
from sessionette.provenance.tracked_files import TrackedFile
from sessionette_ingest.errors import NotFoundError

_PAGE_SIZE = 50
_NO_CODE = "This server shows no code, as others may reach it. `serve --show-code` changes that."


async def page(visit: Visit) -> Response:
    """Respond with a file's blame or, without a `path`, with the files to choose from."""
    await visit.require([*TABLES, "edits"])
    visit.accept_on_permalink("path", "clone", "q", "offset")
    if visit.shows_code:
        return await (_file(visit) if visit.text("path") else _index(visit))
    # Every page links to the index, so there the notice is no error.
    status = 403 if visit.text("path") else 200
    if visit.format == "html":
        return await visit.html("blame_index", status)
    if status == 403:
        return visit.json(errors.as_json(_NO_CODE, status), status)
    return visit.json({"repositories": [], "files": [], "total": 0, "not_shown": _NO_CODE})


async def _index(visit: Visit) -> Response:
    clone, part = visit.number("clone"), visit.text("q").strip()
    offset = visit.number("offset") or 0
    data = await visit.read(
        lambda connection: repository_listing.read(connection, clone, part, offset, _PAGE_SIZE)
    )
    if visit.format == "json":
        return visit.json(data)
    return await visit.html("blame_index", **data, offset=offset, size=_PAGE_SIZE)


async def _file(visit: Visit) -> Response:
    path, clone = visit.text("path"), visit.number("clone")

    def read(connection: sqlite3.Connection) -> dict[str, Any]:
        story = file_story.read(
            connection, _only(tracked_files.find(connection, path, clone), path)
        )
        if visit.format == "json":
            return story.as_json()
        texts = [line.text for line in story.blame.lines]
        return {"story": story, "code": code.highlighted(story.file.path, texts)}

    data = await visit.read(read)
    return visit.json(data) if visit.format == "json" else await visit.html("blame", **data)


def _only(files: list[TrackedFile], path: str) -> TrackedFile:
    if not files:
        raise NotFoundError(f"No linked repository has a committed file `{path}`.")
    if len(files) > 1:
        places = ", ".join(str(file.checkout.root / file.path) for file in files[:5])
        raise SessionetteError(f"Several files match `{path}`. Give a full path, such as {places}.")
    return files[0]
