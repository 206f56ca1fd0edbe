"""Tells how much of a part of a word is sure to be in that word's stem."""

# Whatever Porter's stemmer cuts from a word or replaces is a series of these, in which a letter may
# also be doubled, as in `ic-at-ion-s` or `map-p-ing`.
ENDINGS = tuple(
    """abil abl al anc ant at d e enc ent er ful i ibil ibl ic il ing ion ism it iv iz l ment ness
    or ou s y""".split()
)
# A part that begins inside one of those could be cut whole. Such a part never keeps this many.
_SHORTEST = max(map(len, ENDINGS))


def lasting_start(part: str) -> str | None:
    """Return a start of `part` that the stem of every word with `part` in it holds, if any does.

    The part has only lower-case ASCII letters and digits.
    """
    cuts = {len(part)}  # the places from which the rest may be, or begin, a series of endings
    for place in reversed(range(len(part))):
        rest = part[place:]
        doubled = [rest[0]] if part[:place].endswith(rest[0]) else []
        if any(
            ending.startswith(rest) or (rest.startswith(ending) and place + len(ending) in cuts)
            for ending in (*ENDINGS, *doubled)
        ):
            cuts.add(place)
    return part[: min(cuts)] if min(cuts) >= _SHORTEST else None
