"""How large an input may be."""

MAX_TILES = 1_000_000
MAX_PAGE_TILES = 10_000
MAX_TILE_LETTERS = 4
MAX_WORD_LETTERS = 255
MAX_WORD_LIST_BYTES = 64 * 1024 * 1024

# Room for the wordiest form of the largest board: indented JSON, or a drawn box.
MAX_BOARD_CHARACTERS = 24 * MAX_TILES
MAX_BOARD_BYTES = 2 * MAX_BOARD_CHARACTERS
