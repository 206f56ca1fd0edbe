"""Splits typed Chinese, Japanese and Korean into what is searched for, without a dictionary."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise

from sessionette_ingest import cjk
from sessionette_ingest.cjk import HAN, HANGUL, HIRAGANA, KATAKANA

# What a pair weighs, beside a word as rare, if it seems to be grammar or to span two words.
_MINOR = 0.25
_LONGEST_WORD = 3  # typed by itself, a run of this many characters is taken for one word

_PIECE = re.compile(
    rf"""(?P<han> [{HAN}]+ ) | (?P<katakana> [{KATAKANA}]+ ) | (?P<hiragana> [{HIRAGANA}]+ )
       | (?P<hangul> [{HANGUL}]+ ) | (?: [!-~] | [^\W{cjk.LETTERS}] )+""",
    re.VERBOSE,
)
_KANA = re.compile(f"[{HIRAGANA}{KATAKANA}]")
_NOT_HAN = re.compile(f"[^{HAN}]")
_QUOTED = re.compile('["“]([^"“”]+)["”]')
_GRAMMAR = re.compile(f"[{HIRAGANA}]+")
_MARK = re.compile(r"[^\w\x00-\x7f\u0300-\u036f\u3099\u309a]")


def _any_of(words: str) -> str:
    return "|".join(sorted(words.split(), key=len, reverse=True))


_CHINESE_STOP_WORDS = re.compile(
    _any_of(
        """为什么 為什麼 什么 什麼 怎么样 怎么办 怎么 怎麼 怎样 如何 是否 是不是 有没有 能不能 可以
        我们 我們 你们 他们 它们 这个 這個 那个 那個 哪个 哪個 这些 那些 这里 那里 哪里 这次 那次
        一个 一個 一下 一些 帮我 幫我 请问 請問 时候 時候 关于 關於 因为 所以 但是 如果 然后 还是
        或者 以及 已经 已經 的 了 吗 嗎 呢 吧 啊 把 我 你 它 这 這 那 很 就 都 也"""
    )
)
# These are often words by themselves, but too often part of one to split a run at.
_CHINESE_PARTICLES = frozenset(
    "在是和与與或及有被给給让讓从從到对對向为為用里裡中上下后後时時个個不没沒要会會能又还還太请請得地着过過"
)
# These say that something is asked about, but not what: `…的问题` is "the … problem".
_CHINESE_FRAMING = frozenset(
    """问题 問題 原因 方案 方法 办法 辦法 情况 情況 解决 解決 处理 處理 排查 导致 導致 造成
    出现 出現 相关 相關 之前 以前 上次 之后 之後 以后 以後 会话 會話 对话 對話""".split()
)
_JAPANESE_STOP_WORDS = re.compile(
    _any_of(
        """ください について として という ように ました ません でした ている ていた ない ます です
        される された できる したい して した する から まで より ため こと もの とき なぜ どう
        この その あの これ それ を"""
    )
)
_KOREAN_STOP_WORDS = frozenset(
    """왜 어떻게 어디 언제 무엇 뭐 그 이 저 그것 이것 것 거 수 때 좀 안 못 및 내가 우리 있는 없는
    대한 관련 하는 되는 했던 했나요 해줘 해주세요""".split()
)
_KOREAN_PARTICLES = _any_of(
    "은 는 이 가 을 를 의 에 와 과 도 만 로 으로 에서 에게 에는 에서는 부터 까지 처럼 보다 입니다"
)
# A form of 하다 or 되다, which make a verb of a noun, or else a particle.
_KOREAN_ENDING = re.compile(f"(?:(?<=..)[하한할합해했되된될됩돼됐].*|{_KOREAN_PARTICLES})$")


def split(typed: str, query: str) -> Iterator[tuple[str, bool]]:
    """Yield the words and pairs in one part of a query, each with whether it is in quotes."""
    is_japanese = _KANA.search(cjk.fold(query)) is not None
    if len(typed) <= _LONGEST_WORD and not _NOT_HAN.search(typed):
        yield from [] if _CHINESE_STOP_WORDS.fullmatch(typed) else [(typed, False)]
        return
    for position, part in enumerate(_QUOTED.split(typed)):
        if position % 2:
            yield part, True
        else:
            yield from ((word, False) for word in _words(part, is_japanese))


def _words(text: str, is_japanese: bool) -> Iterator[str]:
    """Split text wherever its script changes, and leave out its function words."""
    for piece in _PIECE.finditer(cjk.fold(_MARK.sub(" ", text))):
        run, script = piece[0], piece.lastgroup
        if script == "han":
            for part in [run] if is_japanese else _CHINESE_STOP_WORDS.split(run):
                yield from _pairs(part)
        elif script == "hiragana":  # a short run is a particle or the ending of a verb
            yield from (part for part in _JAPANESE_STOP_WORDS.split(run) if len(part) > 2)
        elif script == "hangul":
            yield from _korean_stem(run)
        elif any(map(str.isalnum, run)):
            yield run


def _korean_stem(word: str) -> Iterator[str]:
    """Yield the word without its particle or ending, unless it is a function word."""
    stem = _KOREAN_ENDING.sub("", word)
    if stem and not _KOREAN_STOP_WORDS & {word, stem}:
        # The last syllable of a short noun often looks like a particle, as in 결과 and 속도.
        yield stem if len(stem) > 1 or word[-1] in "은는을를" else word


def _pairs(run: str) -> list[str]:
    """Return each two neighbouring characters, or the only one."""
    return [first + second for first, second in pairwise(run)] or list(run)


def parts(word: str, occurs: Callable[[str], bool]) -> list[str]:
    """Take apart a word that occurs nowhere, as far as it is a compound of some that do."""
    if not _NOT_HAN.search(word):
        return _pairs(word)
    shortest = 3 if _KANA.match(word) else 2  # a Korean syllable says more than a kana
    end = shortest - 1
    while end < len(word) and occurs(word[: end + 1]):
        end += 1
    if end < shortest or _GRAMMAR.match(word):
        return [word]
    return [word[:end], *(parts(word[end:], occurs) if len(word) - end > 1 else [])]


def share(word: str, rows: Mapping[str, int], query: str) -> float:
    """Return how much a word or pair counts, given how many rows hold each of the query's.

    In `修改服务`, both characters of `改服` belong to commoner pairs, so it is probably no word.
    Being rare, it would otherwise outweigh those that are.
    """
    if _GRAMMAR.fullmatch(word) or word in _CHINESE_FRAMING:
        return _MINOR
    if _NOT_HAN.search(word) or len(word) > 2:
        return 1
    if len(word) == 1:
        return _MINOR if word in _CHINESE_PARTICLES else 1
    commoner = [other for other in rows if len(other) == 2 and rows[other] > rows[word]]
    first = word[0] in _CHINESE_PARTICLES or any(o + word[1:] in query for o in commoner)
    last = word[-1] in _CHINESE_PARTICLES or any(word[:-1] + o in query for o in commoner)
    # A pair that occurs nowhere is no sign of a missing word if half of it is accounted for.
    is_spanning = first and last if rows[word] else first or last
    return _MINOR if is_spanning else 1


def rejoined(absent: list[str], found: list[str], query: str) -> list[str]:
    """Replace the pairs that occur nowhere by the stretches of the query that they came from."""
    breaks = [*map(re.escape, found), _CHINESE_STOP_WORDS.pattern, _NOT_HAN.pattern]
    stretches = re.split("|".join(breaks), cjk.fold(query))
    return list(dict.fromkeys(next((s for s in stretches if word in s), word) for word in absent))
