"""The largest inputs that are read. Each is well above real use, and anything larger is refused."""

MEGABYTE = 1 << 20
LARGEST_FILE = 256 * MEGABYTE
LARGEST_UNPACKED = 1024 * MEGABYTE
MOST_ROWS = 2_000_000
MOST_COLUMNS = 1000
LONGEST_NAME = 500

LONGEST_TEXT = 64
"""The most letters that the network reads at once. A longer text is refused, never cut."""
