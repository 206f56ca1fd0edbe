"""Takes a user's message apart: what was typed, when, and what Cursor added."""

import re
from contextlib import suppress
from datetime import datetime, timedelta, timezone

from sessionette_ingest import times

_QUERY = re.compile(r"<user_query>(.*)</user_query>", re.DOTALL)
_TAGGED = re.compile(r"\s*<(\w+_\w+|rules)>.*</\w+>\s*", re.DOTALL)
_TIMESTAMP = re.compile(r"<timestamp>(.*?)</timestamp>")
# Monday, Aug 24, 2026, 3:01 PM (UTC-5). `strptime` would read the month in the machine's language.
_MOMENT = re.compile(
    r"(\w{3})\w* (\d\d?), (\d{4}),? (?:at )?(\d\d?):(\d\d)\s*([AP]M) "
    r"\(UTC(?:([+-])(\d\d?)(?::?(\d\d))?)?\)"
)
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()
# Cursor sends these as queries of its own when a background command or a subagent ends.
_FOLLOW_UP = re.compile(
    r"Briefly inform the user about the task result|Perform any necessary follow-up actions in "
    r"|The (?:beginning of the )?above subagent result is already visible to the user"
)
_IMAGE_FILES = re.compile(r"<image_files>(.*?)</image_files>", re.DOTALL)
_NUMBERED = re.compile(r"^\d+\. ", re.MULTILINE)


def is_follow_up(query: str) -> bool:
    """Tell whether Cursor wrote the query itself."""
    return _FOLLOW_UP.match(query) is not None


def image_count(injected: str) -> int:
    """Count the images that the injected text lists."""
    listing = _IMAGE_FILES.search(injected)
    return max(len(_NUMBERED.findall(listing[1])), 1) if listing else 0


def split(text: str) -> tuple[str, str, str | None]:
    """Return the prompt, the injected text and the time of a user's message."""
    query = _QUERY.search(text)
    rest = text.replace(query[0], "") if query else text
    stamp = _TIMESTAMP.search(rest)
    moment = _moment(stamp[1]) if stamp else None
    rest = _TIMESTAMP.sub("", rest, count=1).strip()
    if query:
        return query[1].strip(), rest, moment
    return ("", rest, moment) if _TAGGED.fullmatch(rest) else (rest, "", moment)


def _moment(prose: str) -> str | None:
    if match := _MOMENT.search(prose):
        month, day, year, hour, minute, half, sign, hours, minutes = match.groups()
        offset = timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
        with suppress(ValueError, OverflowError):
            date = int(year), _MONTHS.index(month) + 1, int(day)
            clock = int(hour) % 12 + (12 if half == "PM" else 0), int(minute)
            zone = timezone(-offset if sign == "-" else offset)
            return times.stored(datetime(*date, *clock, tzinfo=zone))
    return None
