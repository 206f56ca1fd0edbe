"""Finds the files, URLs, commits and pull requests in a row. It needs no transcript."""

import re
from collections.abc import Iterator, Mapping

from sessionette_ingest import paths
from sessionette_ingest.markers import MARKER

Artifact = tuple[str, str, str]  # kind, action, value

_MOST_MENTIONS = 50  # a pasted log is not a list of things that the session is about
_URL = re.compile(r"https?://[^\s<>\"'`\\|^{}\u2018-\u201f\u2026\u3000-\u303f\uff00-\uffef]+")
_PULL_REQUEST = re.compile(r"https?://[^\s\"']{1,300}?/(?:pull|merge_requests|pull-requests)/\d+")
_COMMIT = re.compile(rf"(?m)(?:^|stdout: )\[(?:{MARKER}|[^\]\n]){{1,200}} ([0-9a-f]{{7,40}})\] ")
_COMMITTING = re.compile(r"\bgit\b.*\b(?:commit|cherry-pick|revert|rebase)\b")
_OPENING_PULL_REQUEST = re.compile(r"\b(?:gh pr|glab mr) create\b")
_WORD = re.compile(rf"(?:[^\s\"'`()\[\]<>=,;|*]++|{MARKER})+")
_FILE_NAME = re.compile(
    r"((?:[A-Za-z]:)?[\w~@+./\\\[\]-]*[\w\]])\.([A-Za-z][A-Za-z0-9]{0,7})[\d.:!?]*"
)
# Things that people make and look for later. Other files count only when named in full.
_DOCUMENT_TYPES = frozenset(
    """csv tsv xls xlsx ods parquet pdf doc docx odt rtf ppt pptx odp png jpg jpeg gif svg webp
    mp3 wav mp4 mov webm zip tgz ipynb""".split()
)
_DOCUMENT_HINT = re.compile(rf"\.(?i:{'|'.join(_DOCUMENT_TYPES)})\b")


def of_message(kind: str, text: str) -> list[Artifact]:
    """List what a message mentions. A relative path is left as it was written."""
    if kind == "context":  # where an agent notes the pull request that a session is linked to
        linked = _PULL_REQUEST.findall(text) if len(text) < 400 else []
        return [("pull_request", "mention", url) for url in linked]
    if kind in ("thinking", "summary"):
        return []
    return list(dict.fromkeys([*_links(text, "mention"), *_files(text)]))[:_MOST_MENTIONS]


def of_call(
    category: str,
    status: str,
    files: Mapping[str, str],
    command: str | None,
    input_text: str | None,
    output: str | None,
) -> list[Artifact]:
    """List what a call touched, fetched, created or named in its command."""
    found: list[Artifact] = []
    succeeded = status not in ("error", "denied")
    if succeeded:
        found += [("file", action, path) for path, action in files.items()]
    if category == "web" and input_text and succeeded:
        found += _links(input_text, "fetch")
    if command and output:
        # A later step of the same command line can fail after the commit was made.
        if "git" in command and _COMMITTING.search(command):
            found += [("commit", "create", commit) for commit in _COMMIT.findall(output)]
        if succeeded and _OPENING_PULL_REQUEST.search(command):
            found += [("pull_request", "create", url) for url in _PULL_REQUEST.findall(output)]
    if command and succeeded and _DOCUMENT_HINT.search(command):
        found += [file for file in _files(command) if _DOCUMENT_HINT.search(file[2])]
    return list(dict.fromkeys(found))


def _links(text: str, action: str) -> Iterator[Artifact]:
    """Yield the URLs and pull requests in the text, without the punctuation that follows them."""
    for url in _URL.findall(text) if "://" in text else ():
        url = url.partition("](")[0].rstrip(".,;:!?*_]")
        while url.count(")") > url.count("("):
            url = url[: url.rindex(")")]
        pull_request = _PULL_REQUEST.match(url)
        yield ("pull_request", action, pull_request[0]) if pull_request else ("url", action, url)


def _files(text: str) -> Iterator[Artifact]:
    """Yield the files that the text names by a full path, or that are of a document type."""
    if not ("/" in text or "\\" in text or _DOCUMENT_HINT.search(text)):
        return
    dotted = " ".join([word for word in text.split() if "." in word])
    for word in _WORD.findall(dotted):
        if len(word) < 400 and (name := _FILE_NAME.fullmatch(word)):
            path = f"{name[1]}.{name[2]}"
            in_full = path.startswith(("/", "~/")) or paths.is_windows(path)
            if in_full or name[2].lower() in _DOCUMENT_TYPES:
                yield "file", "mention", path
