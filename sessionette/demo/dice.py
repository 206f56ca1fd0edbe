"""Seeded draws that come out the same on every Python version."""

from base64 import b64encode
from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """A seeded source of random values.

    It uses only the generator's raw output, since `choice`, `randrange` and the like may change
    between Python versions.
    """

    def __init__(self, seed: int) -> None:
        generator = Random(seed)
        self.fraction = generator.random
        self.bits = generator.getrandbits

    def chance(self, probability: float) -> bool:
        """Return True with this probability."""
        return self.fraction() < probability

    def between(self, low: int, high: int) -> int:
        """Draw a whole number from `low` to `high`, both included."""
        return low + int(self.fraction() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.fraction() * len(options))]

    def long_tail(self, mean: float) -> int:
        """Draw a count that is mostly below the mean, and rarely up to fifteen times it."""
        return round(mean * 1.2 * (1 / sqrt(1.006 - self.fraction()) - 0.997))

    def zipf_rank(self, head: float) -> int:
        """Draw a rank from a Zipf-Mandelbrot distribution that is nearly flat below `head`.

        N draws give about N^0.57 distinct ranks.
        """
        root = sqrt(sqrt(left := 1 - self.fraction()))
        # The exponent, 1.3125, is built from square roots, which every platform rounds alike.
        return int(head * (1 / (left * root * sqrt(sqrt(root))) - 1))

    def hex(self, digits: int) -> str:
        return f"{self.bits(4 * digits):0{digits}x}"

    def base64(self, size: int, prefix: bytes = b"") -> str:
        """Return the Base64 of `prefix` followed by `size` random bytes."""
        return b64encode(prefix + self.bits(8 * size).to_bytes(size)).decode()

    def token(self, prefix: str) -> str:
        """Return an id made of the prefix and 24 random letters and digits."""
        return prefix + self.base64(18).replace("+", "x").replace("/", "Z")

    def uuid(self, time: int | None = None) -> str:
        """Draw a UUID of version 4, or of version 7 when given a time in epoch milliseconds."""
        head = f"{self.hex(12)}4" if time is None else f"{time:012x}7"
        tail = self.hex(18)
        return f"{head[:8]}-{head[8:12]}-{head[12]}{tail[:3]}-a{tail[3:6]}-{tail[6:]}"
