import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sessionette import markdown

PARSERS = (MarkdownIt(), MarkdownIt().enable("table"))
PIECES = (
    *("`", "``", "```", "````", "~~~", "\\", "\n", "\n\n", "\r", " ", "    ", "\t", "a", "|", '"'),
    *("<b>", "</b>", "<!-- x -->", "<", "![x](y)", "!", "[", "]", "(", ")", "](", "- ", "> "),
    *("\n-|-\n", "\n```\n", "\n``` \n", "[#1]: https://example.com"),
)
texts = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


def assert_inert(document):
    for parser in PARSERS:
        assert not re.search('<b>|</b>|<!--|<img|">#1<', parser.render(document))


@settings(max_examples=400, derandomize=True, deadline=None)
@given(texts, texts)
def test_transcript_text_never_renders_as_html(first, second):
    line = f"{markdown.prose(first)} {markdown.code(second)} {markdown.prose(second)} `<b>`"
    quotes = f"{markdown.quote(first)}\n\n[#1]\n\n{markdown.quote(second)}"
    assert_inert(f"# {line}\n\n- {line}\n- {line}\n\n{quotes}\n\n{markdown.block(first)}")


@pytest.mark.parametrize(
    "text",
    [
        "`one\ntwo` <b> `three`",
        "```\ncode\n````\n<b>\n```",
        "```\ncode\n``` \n<b>\n```",
        "a|b\n-|-\n`c|<b>`",
        "[#1]: https://example.com",
    ],
)
def test_what_only_looks_like_code_is_escaped(text):
    assert_inert(f"{markdown.quote(text)}\n\n[#1]")


@pytest.mark.parametrize("text", ["`<b>`", "``a ` <b>``", "~~~\n<b>\n~~~", "    <b>", "`a\n<b>`"])
def test_code_is_left_as_it_is(text):
    assert "\\" not in markdown.quote(text)


def test_a_line_keeps_its_emphasis_code_and_links():
    line = "**Use** `List<T>`, as in [the docs](https://example.com)"
    assert markdown.prose(line) == line
