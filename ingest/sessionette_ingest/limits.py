"""Limits on input, set well above real use. A record that exceeds one is skipped and reported."""

MEGABYTE = 1_000_000

LINE_BYTES = 128 * MEGABYTE
TEXT_CHARACTERS = 64 * MEGABYTE
NESTING_DEPTH = 200
# A compressed file may expand by this factor or to the floor, whichever is more.
EXPANSION_FACTOR = 500
EXPANSION_FLOOR_BYTES = 256 * MEGABYTE
