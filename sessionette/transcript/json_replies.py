"""Puts into words what Codex gives as JSON: a review, or the news of a subagent."""

import json
import re
from collections.abc import Iterator
from typing import Annotated

import msgspec

from sessionette import markdown

_NOTIFICATION = re.compile(r"\s*<subagent_notification>(.*)</subagent_notification>\s*", re.DOTALL)


class _Lines(msgspec.Struct, forbid_unknown_fields=True):
    start: int
    end: int


class _Location(msgspec.Struct, forbid_unknown_fields=True):
    absolute_file_path: str
    line_range: _Lines


class _Finding(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    body: str = ""
    confidence_score: float | None = None
    priority: int | None = None
    code_location: _Location | None = None


class _Review(msgspec.Struct, forbid_unknown_fields=True):
    """A review. One with a field that is not known here stays JSON, so that nothing is hidden."""

    findings: list[_Finding]
    overall_correctness: str
    overall_explanation: str = ""
    overall_confidence_score: float | None = None


class _Notification(msgspec.Struct, forbid_unknown_fields=True):
    """What became of a subagent. Its status is a word, or a word with the subagent's last text."""

    status: str | Annotated[dict[str, str | None], msgspec.Meta(min_length=1, max_length=1)]
    agent_path: str = ""
    agent_id: str = ""


def as_notification(text: str) -> str | None:
    """Return the news of a subagent as plain text, or None if the text is not that."""
    if not (element := _NOTIFICATION.fullmatch(text)):
        return None
    try:
        news = msgspec.json.decode(element[1], type=_Notification)
    except (ValueError, RecursionError):
        return None
    [(state, said)] = [(news.status, None)] if isinstance(news.status, str) else news.status.items()
    heading = " ".join(filter(None, ["Subagent", news.agent_path, news.agent_id]))
    return "\n\n".join(filter(None, [f"{heading}: {state.replace('_', ' ')}", said]))


def as_review(text: str) -> str | None:
    """Return a review as Markdown, or None if the text is not one."""
    try:
        review = msgspec.json.decode(text, type=_Review)
    except (ValueError, RecursionError):
        return None
    return "\n\n".join(filter(None, _paragraphs(review)))


def is_json(text: str) -> bool:
    """Tell whether the text is one JSON object or array."""
    try:
        return isinstance(json.loads(text), dict | list)
    except (ValueError, RecursionError):
        return False


def _paragraphs(review: _Review) -> Iterator[str]:
    verdict = f"**Review: {markdown.prose(review.overall_correctness)}**"
    yield " · ".join(filter(None, [verdict, _confidence(review.overall_confidence_score)]))
    yield review.overall_explanation
    for finding in review.findings:
        is_told = finding.priority is None or f"[P{finding.priority}]" in finding.title
        yield f"### {'' if is_told else f'[P{finding.priority}] '}{markdown.prose(finding.title)}"
        facts = [_place(finding.code_location), _confidence(finding.confidence_score)]
        yield " · ".join(filter(None, facts))
        yield finding.body


def _place(location: _Location | None) -> str | None:
    if location is None:
        return None
    start, end = location.line_range.start, location.line_range.end
    return markdown.code(f"{location.absolute_file_path}:{start}" + f"-{end}" * (end != start))


def _confidence(score: float | None) -> str | None:
    return None if score is None else f"confidence {score:g}"
