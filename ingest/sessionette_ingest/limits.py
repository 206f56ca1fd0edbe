"""Limits on input, set well above real use. A record that exceeds one is skipped and reported."""

MEGABYTE = 1_000_000

LINE_BYTES = 128 * MEGABYTE
TEXT_CHARACTERS = 64 * MEGABYTE
NESTING_DEPTH = 200
# A compressed file may expand by this factor or to the floor, whichever is more.
EXPANSION_FACTOR = 500
EXPANSION_FLOOR_BYTES = 256 * MEGABYTE
# And to this many lines for each of its bytes, or to the floor. A line costs time, however short.
LINES_PER_COMPRESSED_BYTE = 1
LINES_FLOOR = 100_000

# One value or row in a user's SQL. An archive with longer rows of its own allows more.
SQL_VALUE_BYTES = 50 * MEGABYTE
