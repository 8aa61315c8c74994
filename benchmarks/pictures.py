"""How well and how fast pictures are read. See docs/performance.md."""

import argparse
import json
import os
import re
import shutil
import statistics
import sys
import tempfile
import time
import zipfile
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import numpy as np

from boggle.model.bonus import read_bonus
from boggle.model.language import languages
from boggle.picture import NoGridError, PictureReading, read_picture
from boggle.picture.files import decode

FOLDER = Path(os.environ.get("BOGGLE_TEST_DATA", "../shared/data")) / "pictures"
MARKED = {"en": "", "de": "äöü", "es": "ñ", "fr": "àâçèéêîô", "it": "àèìòù", "nl": "",
          "pl": "ąćęłńóśźż", "pt": "ãçõáê", "ru": "ёйщъ", "sv": "äåö"}  # fmt: skip
CLOCK = time.perf_counter if sys.platform == "emscripten" else time.process_time


def rows_of(line: str) -> list[list[str]]:
    return [[a or b for a, b in re.findall(r"\((.*?)\)|(.)", row)] for row in line.split("/")]


def marks(label: dict[str, str], reading: PictureReading | None) -> Counter[str]:
    """One picture's counts. A grid that is missed, or of the wrong size, has every tile wrong.

    A board is silently wrong if a misread tile is not doubted, or if it has the wrong size and no
    doubt at all. The right answer for a picture of the kind "none" is a refusal.
    """
    truth = np.array(rows_of(label["board"]))
    badges = set(read_bonus(label.get("bonus", "")))
    counts = Counter(pictures=1, tiles=truth.size, badges=len(badges))
    if reading is None:
        counts["boards"] = int(label["kind"] == "none")
        return counts
    read = np.array(reading.board.rows)
    sides = [np.rot90(truth, turns) for turns in range(4 if label["kind"] == "photo" else 1)]
    errors = [side != read for side in sides if side.shape == read.shape]
    if not errors:
        counts["silent"] = int(not reading.doubts)
        return counts
    wrong = min(errors, key=np.count_nonzero)
    caught = sum(int(wrong[place]) for place in reading.doubts)
    counts.update(
        boards=int(not wrong.any()),
        silent=int(wrong.sum() > caught),
        right=int((~wrong).sum()),
        misread=int(wrong.sum()),
        caught=caught,
        needless=len(reading.doubts) - caught,
        badges_right=len(badges & set(reading.board.bonus)),
        invented=len({b[:2] for b in reading.board.bonus} - {b[:2] for b in badges}),
    )
    return counts


def measure(folder: Path, verbose: bool = False) -> tuple[dict[str, Counter[str]], list[float]]:
    """The counts for each kind of picture, and the seconds that each took once decoded."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    seconds = []
    for label in json.loads((folder / "index.json").read_text("utf-8")):
        path = folder / label["file"]
        pixels = np.load(path) if path.suffix == ".npy" else np.asarray(decode(path))
        language = label.get("language") if label.get("language") in languages() else None
        start = CLOCK()
        try:
            reading = read_picture(pixels, language=language)
        except NoGridError:
            reading = None
        seconds.append(CLOCK() - start)
        counts = marks(label, reading)
        totals[label["kind"]].update(counts)
        perfect = (
            counts["boards"] and counts["badges_right"] - counts["invented"] == counts["badges"]
        )
        if verbose and not perfect:
            read = reading and (reading.board.to_line(), reading.doubts)
            badges = f"{counts['badges_right']}/{counts['badges']}, {counts['invented']} invented"
            print(f"{label['file']}: {label['board']} read as {read}; badges {badges}")
    return totals, seconds


def share(part: int, whole: int) -> str:
    return f"{part} of {whole}" + (f" ({part / whole:.1%})" if whole else "")


def report(folder: Path, verbose: bool = False) -> None:
    totals, seconds = measure(folder, verbose)
    print("| | Whole board right | Silently wrong | Tiles right", end=" ")
    print("| Misread tiles doubted | Right tiles doubted |\n|---|---|---|---|---|---|")
    for kind, counts in totals.items():
        cells = (
            share(counts["boards"], counts["pictures"]),
            str(counts["silent"]),
            share(counts["right"], counts["tiles"]),
            share(counts["caught"], counts["misread"]),
            share(counts["needless"], counts["right"]),
        )
        print(f"| {kind} | {' | '.join(cells)} |")
    both = sum(totals.values(), Counter[str]())
    print(f"\nBadges right: {share(both['badges_right'], both['badges'])}.", end=" ")
    print(f"On tiles that have none: {both['invented']}.")
    print(f"Seconds a picture: median {statistics.median(seconds):.2f}, most {max(seconds):.2f}.")


def report_from_pyodide(folder: Path) -> None:
    """Pyodide has no Pillow, so it is given pixels, as the page gives them."""
    from boggle.site import tools
    from scripts.pyodide import run_in_pyodide

    labels = json.loads((folder / "index.json").read_text("utf-8"))
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        with zipfile.ZipFile(tools.download_wheel(tools.NUMPY)) as wheel:
            wheel.extractall(scratch)
        for label in labels:
            np.save(scratch / label["file"], decode(folder / label["file"]))
            label["file"] += ".npy"
        (scratch / "index.json").write_text(json.dumps(labels))
        code = "sys.path.insert(0, '/mnt/2'); from benchmarks.pictures import Path, report\n"
        run_in_pyodide(code + "report(Path('/mnt/2'))", scratch).check_returncode()


def spoil(folder: Path, into: Path) -> None:
    """Copies with glare and blur, misread often enough to show whether doubt is well placed."""
    from PIL import Image

    chance = np.random.default_rng(0)
    shutil.copy(folder / "index.json", into)
    for label in json.loads((folder / "index.json").read_text("utf-8")):
        image = Image.open(folder / label["file"]).convert("RGB")
        noise = Image.fromarray(chance.integers(0, 256, (48, 48), np.uint8))
        glare = noise.resize(image.size).point(lambda level: 4 * (level - 190))
        image.paste("white", mask=glare)
        image.reduce(3).resize(image.size).save(into / label["file"], "JPEG", quality=30)


def draw(fonts: list[Path], into: Path) -> None:
    """Boards of each language in these fonts, as small JPEGs. Each has some marked letters."""
    from tests.picture import drawing

    chance, labels = Random(0), []
    for font, (code, marked) in product(fonts, MARKED.items()):
        letters, weights = zip(*languages()[code].weights, strict=True)
        tiles = chance.choices(letters, weights, k=16)
        for place in chance.sample(range(16), 3 if marked else 0):
            tiles[place] = chance.choice(marked)
        line = "/".join("".join(tiles[start : start + 4]) for start in range(0, 16, 4))
        look = replace(
            chance.choice((drawing.LIGHT, drawing.DARK, drawing.BARE)),
            font=str(font),
            bold=0,
            pitch=chance.randrange(56, 110),
            numbers=chance.random() < 0.5,
            small=chance.random() < 0.15,
        )
        name = f"{font.stem}-{code}.jpg"
        board = drawing.draw_board(line, look)
        drawing.screenshot(board, look).save(into / name, quality=60)
        kind = "English" if code == "en" else "other languages"
        labels.append({"file": name, "kind": kind, "language": code, "board": line})
    (into / "index.json").write_text(json.dumps(labels))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="with an index.json")
    parser.add_argument("--verbose", action="store_true", help="show each misreading")
    parser.add_argument("--pyodide", action="store_true", help="read them there, under Node")
    parser.add_argument("--spoiled", action="store_true", help="add glare and blur first")
    parser.add_argument("--fonts", nargs="+", type=Path, help="draw boards in these instead")
    options = parser.parse_args()
    if options.pyodide:
        report_from_pyodide(options.folder)
    elif options.fonts:
        with tempfile.TemporaryDirectory() as scratch:
            draw(options.fonts, Path(scratch))
            report(Path(scratch), options.verbose)
    elif options.spoiled:
        with tempfile.TemporaryDirectory() as scratch:
            spoil(options.folder, Path(scratch))
            report(Path(scratch), options.verbose)
    else:
        report(options.folder, options.verbose)


if __name__ == "__main__":
    main()
