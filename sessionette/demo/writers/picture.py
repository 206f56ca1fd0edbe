"""Draws the picture that stands for a screenshot: a bar chart with a spike."""

import struct
import zlib
from functools import cache

_BARS = (22, 28, 20, 31, 26, 24, 33, 118, 132, 104, 41, 27)
_HEIGHT, _BAR_WIDTH, _GAP = 150, 22, 8
_PALETTE = bytes.fromhex("f4f5f7 d9534f")


@cache
def png() -> bytes:
    """Return the chart as a PNG file. Viewers ignore any bytes that are added after it."""
    rows = (
        b"".join(bytes(_GAP) + bytes([bar >= level]) * _BAR_WIDTH for bar in _BARS) + bytes(_GAP)
        for level in range(_HEIGHT, 0, -1)
    )
    width = len(_BARS) * (_GAP + _BAR_WIDTH) + _GAP
    chunks = (
        b"IHDR" + struct.pack(">II5B", width, _HEIGHT, 8, 3, 0, 0, 0),  # a palette, 8 bits a pixel
        b"PLTE" + _PALETTE,
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
