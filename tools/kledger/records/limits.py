"""The sizes past which input is refused. The manual's page on limits states each."""

MIB = 2**20

RECORD_BYTES = MIB
ALIASES = 100
DEPTH = 32
# A file given to `add`, `digest` or an importer may hold many records.
INPUT_FILE_BYTES = 64 * MIB
# Keys count too. Parsed, a value takes up to 130 bytes, however few it took in the file.
FILE_VALUES = 4_000_000
SOURCE_FILE_BYTES = 16 * MIB
# JSON Lines are streamed, and measured after decompression.
LINE_BYTES = 8 * MIB
LINE_VALUES = 500_000
STREAM_BYTES = 1024 * MIB
STREAM_LINES = 2_000_000
# A row of a CSV. A spreadsheet may pad each to its 16,384 columns.
ROW_CHARACTERS = 2 * MIB
ROW_CELLS = 20_000
# In a file of one's own. A table may have as many rows, and FILE_VALUES cells that are not empty.
RESULTS = 100_000
# What a command keeps of its input, for each INPUT_FILE_BYTES of that on disk.
KEPT_BYTES = 700 * MIB
# Reading stops after this many faults.
FINDINGS = 1000
# An import lists a cause once, however many rows share it, so it reads on for longer.
ROW_FINDINGS = 50_000

# Keeps every ratio of two runs finite.
LARGEST_PRIMARY_VALUE = 1e30
LARGEST_INTEGER = 2**53 - 1

# Past these, a derived axis has no value. The characters are those of one operation's expressions.
LARGEST_DERIVED_AXIS = 2**128
EXPRESSION_CHARACTERS = 10_000
