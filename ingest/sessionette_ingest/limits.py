"""Limits on input, set well above real use. Passing one costs that record and is reported."""

MEGABYTE = 1_000_000

LINE_BYTES = 128 * MEGABYTE
TEXT_CHARACTERS = 64 * MEGABYTE
NESTING_DEPTH = 200
# A compressed file may grow by this factor, and to the floor whatever its size.
EXPANSION_FACTOR = 500
EXPANSION_FLOOR_BYTES = 256 * MEGABYTE
