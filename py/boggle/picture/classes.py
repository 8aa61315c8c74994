"""What the three networks are shown and what they answer. Training and reading share these."""

from string import ascii_lowercase, ascii_uppercase

# The letter network sees a square of two letter heights, centred on a tile.
LETTER_PIXELS = 32
LETTER_SPAN = 2.0
SEVERAL = "several"  # a longer tile, which the text network then spells
NOTHING = "."
GREEK = "greek"  # a Greek letter that is like no Latin or Cyrillic one
FOREIGN = "foreign"  # a letter of any other script
MARKED = tuple("ÀÁÂÃÄÅĄÇĆÈÉÊËĘÌÍÎÏŁÑŃÒÓÔÕÖŒŚÙÚÛÜŹŻ")
SMALL_MARKED = (*(letter.lower() for letter in MARKED), "ß")
# Classes are shapes. Cyrillic's other letters have Latin shapes, and its small ones a capital's.
CYRILLIC = tuple("БГДЖЗИЙЛПУФЦЧШЩЪЫЬЭЮЯ")
# Its classes: each of TURNING at four quarter turns, clockwise from upright, then each of UPRIGHT.
TURNING = (*ascii_uppercase, "Qu", SEVERAL, *MARKED, *CYRILLIC)
UPRIGHT = (*ascii_lowercase, *SMALL_MARKED, "б", GREEK, FOREIGN, "?", NOTHING)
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
# A badge bears the initial of "letter" or "word" in the game's language. DL is of the class 2L.
FOR_LETTER, FOR_WORD = "LB", "WMSPOC"
BADGE_CLASSES = ("", *(times + initial for initial in FOR_LETTER + FOR_WORD for times in "23"))
