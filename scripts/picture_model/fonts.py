"""The fonts that tiles are rendered in, all openly licensed and packaged by Debian."""

import unicodedata
from functools import cache
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

# Package: its faces, as their files are named but without spaces.
PLAIN = {
    "fonts-urw-base35": "NimbusSans-Bold NimbusSans-Regular URWGothic-Demi",
    "fonts-liberation2": "LiberationSans-Bold LiberationSans-Regular",
    "fonts-inter": "Inter-Bold Inter-SemiBold Inter-Regular",
    "fonts-roboto-unhinted": "Roboto-Bold Roboto-Medium Roboto-Regular Roboto-Light",
    "fonts-open-sans": "OpenSans-Bold OpenSans-Semibold OpenSans-Regular",
    "fonts-lato": "Lato-Bold Lato-Black Lato-Regular Lato-Light",
    "fonts-crosextra-carlito": "Carlito-Bold Carlito-Regular",
    "fonts-dejavu-core": "DejaVuSans DejaVuSans-Bold",
}
VARIED = {
    "fonts-urw-base35": "NimbusMonoPS-Bold NimbusMonoPS-Regular C059-Bold URWBookman-Demi"
    " NimbusRoman-Regular P052-Bold NimbusSansNarrow-Bold URWGothic-Book",
    "fonts-liberation2": "LiberationMono-Bold LiberationMono-Regular LiberationSerif-Bold",
    "fonts-inter": "Inter-Black Inter-Light",
    "fonts-roboto-unhinted": "RobotoCondensed-Bold RobotoCondensed-Regular Roboto-Black",
    "fonts-open-sans": "OpenSans-ExtraBold OpenSans-CondBold OpenSans-Light",
    "fonts-dejavu-core": "DejaVuSansMono DejaVuSansMono-Bold DejaVuSerif DejaVuSerif-Bold",
    "fonts-bebas-neue": "BebasNeue-Bold",
    "fonts-cabin": "Cabin-Bold Cabin-Regular",
    "fonts-cantarell": "Cantarell-Bold Cantarell-Regular",
    "fonts-cherrybomb": "CherryBomb-Regular",
    "fonts-clear-sans": "ClearSans-Bold ClearSans-Regular",
    "fonts-cmu": "cmuntb cmuntt cmunorm",
    "fonts-comfortaa": "Comfortaa-Bold",
    "fonts-comic-neue": "ComicNeue-Bold ComicNeue-Regular",
    "fonts-compagnon": "Compagnon-Medium",
    "fonts-courier-prime": "CourierPrime CourierPrimeBold",
    "fonts-dosis": "Dosis-ExtraBold Dosis-Medium",
    "fonts-firacode": "FiraCode-Bold FiraCode-Regular",
    "fonts-gnutypewriter": "GNUTypewriter",
    "fonts-go": "Go-Bold Go-Mono",
    "fonts-karla": "Karla-Bold Karla-Regular",
    "fonts-league-spartan": "LeagueSpartan-Bold LeagueSpartan-Medium",
    "fonts-linuxlibertine": "LinBiolinum_RB LinLibertine_RB",
    "fonts-manrope": "Manrope-ExtraBold Manrope-Medium",
    "fonts-noto-core": "NotoSans-Bold NotoSerif-Regular",
    "fonts-noto-mono": "NotoMono-Regular NotoSansMono-Bold",
    "fonts-paratype": "PTS55F PTS75F PTN77F PTF75F",
    "fonts-play": "Play-Bold",
    "fonts-quicksand": "Quicksand-Bold Quicksand-Medium",
    "fonts-roboto-slab": "RobotoSlab-Bold RobotoSlab-Regular",
    "fonts-rocknroll": "RocknRollOne-Regular",
    "fonts-sora": "Sora-Bold Sora-Regular",
    "fonts-vollkorn": "Vollkorn-Bold",
}
# Scripts that the reader learns only to refuse: their first and last letters, and faces.
OTHER_SCRIPTS = {
    "את": "DejaVuSans LiberationSans-Bold NotoSansHebrew-Regular NotoSerifHebrew-Bold",
    "بغ": "DejaVuSans DejaVuSans-Bold NotoSansArabic-Bold NotoNaskhArabic-Regular",
    "ԱԿ": "DejaVuSans NotoSansArmenian-Bold",
    "აჰ": "DejaVuSans NotoSansGeorgian-Bold",
    "कह": "NotoSansDevanagari-Regular NotoSansDevanagari-Bold",
    "กฮ": "NotoSansThai-Bold NotoLoopedThai-Regular",
    "あん": "RocknRollOne-Regular",
    "アン": "RocknRollOne-Regular",
    "亜件": "RocknRollOne-Regular",
}
PACKAGES = sorted(PLAIN | VARIED)
CAPITAL_HEIGHT = 36  # of a glyph as it is kept, in pixels
_ROOM = 84  # for a glyph with its accent or tail


class Fonts:
    """The faces above, found under a folder."""

    def __init__(self, folder: Path) -> None:
        files = {path.stem.replace(" ", ""): path for path in sorted(folder.rglob("*.[ot]tf"))}
        try:
            self.plain = [files[face] for faces in PLAIN.values() for face in faces.split()]
            self.varied = [files[face] for faces in VARIED.values() for face in faces.split()]
            self.scripts = [
                (range(ord(ends[0]), ord(ends[1]) + 1), [files[face] for face in faces.split()])
                for ends, faces in OTHER_SCRIPTS.items()
            ]
        except KeyError as face:
            raise SystemExit(
                f"No font {face} under {folder}. Run: apt-get install {' '.join(PACKAGES)}"
            ) from None
        self.symbols = files["DejaVuSans"]

    def pick(self, chance: Random, plain: float = 0.5, having: str = "") -> Path:
        while True:
            font = chance.choice(self.plain if chance.random() < plain else self.varied)
            if all(has(font, character) for character in having):
                return font

    def foreign_letter(self, chance: Random) -> tuple[Path, str]:
        numbers, faces = chance.choice(self.scripts)
        while True:
            font, letter = chance.choice(faces), chr(chance.choice(numbers))
            if has(font, letter):
                return font, letter


@cache
def _sized(path: Path) -> ImageFont.FreeTypeFont:
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("H")
    size = round(100 * CAPITAL_HEIGHT / (bottom - top))
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _glyph(path: Path, character: str) -> tuple[Image.Image, float]:
    image = Image.new("L", (_ROOM, _ROOM))
    font = _sized(path)
    ImageDraw.Draw(image).text((10, 1.6 * CAPITAL_HEIGHT), character, 255, font, anchor="ls")
    return image, font.getlength(character)


@cache
def has(path: Path, character: str) -> bool:
    """Whether the font draws `character`, rather than nothing or its sign for a missing one."""
    glyph = _glyph(path, character)[0]
    return bool(glyph.getbbox()) and glyph.tobytes() != _glyph(path, "\uffff")[0].tobytes()


@cache
def rise(path: Path, letter: str) -> float:
    """How far an accent lifts the middle of a letter's ink, in capitals. A tail lowers it."""
    bare = unicodedata.normalize("NFD", letter)[0].replace("i", "n")
    boxes = [_glyph(path, each)[0].getbbox() or (0, 0, 0, 0) for each in (bare, letter)]
    low, high = ((top + bottom) / 2 for _, top, _, bottom in boxes)
    return (low - high) / CAPITAL_HEIGHT


def ink(path: Path, text: str, spacing: float = 1.0) -> Image.Image:
    """A mask of `text`, cut to its ink."""
    image = Image.new("L", (_ROOM * len(text), _ROOM))
    left = 0.0
    for character in text:
        glyph, advance = _glyph(path, character)
        image.paste(255, (round(left), 0), glyph)
        left += advance * spacing
    return image.crop(image.getbbox())
