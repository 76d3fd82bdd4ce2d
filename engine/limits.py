"""The largest inputs that are read. Each is well above real use, and anything larger is refused."""

MEGABYTE = 1 << 20
LARGEST_FILE = 256 * MEGABYTE
LARGEST_UNPACKED = 1024 * MEGABYTE
LARGEST_WORKBOOK = 100 * MEGABYTE
LARGEST_TEXT = 100 * MEGABYTE
"""Of all a sheet's cells. This and the next keep a loaded workbook under a gigabyte."""
MOST_CELLS = 7_500_000
"""From A1 to the last row and column in use."""
MOST_CELLS_AT_ONCE = 4_000_000
"""The same in an xls or ods workbook, whose sheets are all loaded together, with their formulas."""
LONGEST_LINE = 1_000_000
MOST_ROWS = 2_000_000
MOST_COLUMNS = 1000
LONGEST_NAME = 500
MOST_PAGES = 500
MOST_PIXELS = 80_000_000
"""Of one page image. A3 at 600 dpi has 70 million."""
LARGEST_WORD_TEXT = 64 * MEGABYTE
"""Of a Word file's XML."""

LONGEST_TEXT = 64
"""The most letters that the network reads at once. A longer text is refused, never cut."""
