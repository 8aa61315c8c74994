"""What the three networks are shown and what they answer. Training and reading share these."""

from string import ascii_lowercase

# The letter network sees a square of two letter heights, centred on a tile.
LETTER_PIXELS = 32
LETTER_SPAN = 2.0
SEVERAL = "several"  # a longer tile, which the text network then spells
NOTHING = "."
# Its classes: each of TURNING at four quarter turns, clockwise from upright, then each of UPRIGHT.
TURNING = (*ascii_lowercase.upper(), "Qu", SEVERAL)
ACCENTED = tuple("ÄÅÑÖÜ")
UPRIGHT = (*ascii_lowercase, *ACCENTED, "?", NOTHING)
LETTER_CLASSES = (
    *((text, turn) for text in TURNING for turn in range(4)),
    *((text, 0) for text in UPRIGHT),
)

# The text network sees a tile's whole width, and answers column by column. "_" is a gap.
TEXT_PIXELS = (24, 48)
TEXT_SPAN = (1.6, 3.4)  # in letter heights; never wider than the tile
TEXT_CLASSES = "_" + ascii_lowercase + "/-"

# The badge network sees one corner of a tile, in colour.
BADGE_PIXELS = 40
BADGE_SPAN = 0.5  # in tiles
BADGE_CLASSES = ("", "dl", "tl", "dw", "tw")
