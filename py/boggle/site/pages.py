"""The home page, and a page for each game: the same solver, with its own title and text."""

import html
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from ..model.errors import BoggleError

PREVIEW = "preview.png"


class Page(NamedTuple):
    """`games` are ids of `CHOICES`. The page opens on the first."""

    folder: str
    games: tuple[str, ...]
    name: str
    description: str
    about: str
    """How the game is played, and what the solver does for it. Help shows this too."""

    @property
    def title(self) -> str:
        return f"{self.name} Solver"


HOME = Page(
    "",
    (),
    "Boggle",
    "Find every word on a Boggle, Word Hunt, Squaredle, Strands or Ruzzle board. Works offline.",
    "Type your board's letters, or take a picture of it, and see every word with its path.",
)

GAME_PAGES = (
    Page(
        "boggle/",
        ("boggle", "orthogonal"),
        "Boggle",
        "Find every word on a 4×4 Boggle board, with its points and its path.",
        "Words have 3 or more letters, and the Qu die counts as two. A word scores from 1 point, "
        "for 3 or 4 letters, to 11 for 8 or more. The solver can also score a table's round.",
    ),
    Page(
        "big-boggle/",
        ("big", "superbig"),
        "Big Boggle",
        "Find every word on a 5×5 Big Boggle or 6×6 Super Big Boggle board.",
        "Big Boggle has 5×5 dice, and words of 4 or more letters. Super Big Boggle has 6×6, with a "
        "die of two-letter faces, and pays 2 points a letter for words of 9 or more.",
    ),
    Page(
        "word-hunt/",
        ("wordhunt", "wordhunt5", "donut", "cross"),
        "Word Hunt",
        "See the best Word Hunt words and how to swipe them, from the letters or a screenshot.",
        "Words have 3 or more letters, and score 100 points for 3, 400 for 4, 800 for 5 and 1,400 "
        "for 6. The Swipe guide shows the best words' paths, nine at a time. The 5×5, Donut and "
        "Cross boards work too.",
    ),
    Page(
        "squaredle/",
        ("squaredle", "squaredle3", "squaredle5"),
        "Squaredle",
        "Get Squaredle hints that spoil nothing, or every word on the board.",
        "Words have 4 or more letters. Paste the words that you have found, and Hints counts those "
        "left and gives one away a step at a time. Find a word takes the game's clues, as in wh**.",
    ),
    Page(
        "strands/",
        ("strands",),
        "Strands",
        "Get a hint for any Strands puzzle, or its theme words and spangram.",
        "The theme words cover the board, each letter once, and the spangram touches two opposite "
        "sides. Enter the letters, the clue and the number of answers. The solver works out the "
        "likeliest solution, says how sure it is, and shows only as much as you ask for.",
    ),
    Page(
        "ruzzle/",
        ("ruzzle",),
        "Ruzzle",
        "Find the highest-scoring Ruzzle words, with letter values and bonus tiles.",
        "A word scores its letters' values, and 5 more for each letter past four. DL and TL double "
        "or triple a letter, and DW and TW the word. Each word is shown on its best path.",
    ),
    Page(
        "word-blitz/",
        ("wordblitz",),
        "Word Blitz",
        "Find the highest-scoring Word Blitz words, with letter values and bonus tiles.",
        "Words have 2 or more letters. A word scores its letters' values, multiplied by the "
        "2L, 3L, 2W and 3W tiles on its path, and more for its length.",
    ),
    Page(
        "boggle-with-friends/",
        ("friends",),
        "Boggle With Friends",
        "Find the highest-scoring Boggle With Friends words, with letter values and bonus tiles.",
        "Words have 2 or more letters. A word scores its letters' values, multiplied by the bonus "
        "tiles on its path, and more from 5 tiles on.",
    ),
    Page(
        "wordament/",
        ("wordament",),
        "Wordament",
        "Find every Wordament word, with two-letter, either/or, prefix and suffix tiles.",
        "Words have 3 or more letters. A word scores its tiles' values, multiplied from 5 letters "
        "on. Long tile on the keypad enters tiles such as TH, U/M, DE- and -ER.",
    ),
)


def site_address(url: str) -> str:
    """`url` with its final slash."""
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc or re.search(r"[\s?#]", url):
        raise BoggleError(
            f"Cannot use {url!r} as the site's address. Write it as https://example.org/boggle/."
        )
    return url.removesuffix("index.html").rstrip("/") + "/"


def own_parts(page: Page, address: str) -> dict[str, str]:
    """What differs between the pages, by its mark in index.html. `address` may be unknown."""
    up = "../" if page.folder else ""
    facts = {"type": "website", "title": page.title, "description": page.description}
    facts |= {"image": (address or up) + PREVIEW} | (
        {"url": address + page.folder} if address else {}
    )
    head = [
        f"<title>{page.title}</title>",
        f'<meta name="description" content="{html.escape(page.description)}">',
        *(f'<meta property="og:{key}" content="{html.escape(it)}">' for key, it in facts.items()),
        '<meta name="twitter:card" content="summary_large_image">',
    ]
    if address:
        head.append(f'<link rel="canonical" href="{html.escape(facts["url"])}">')
    others = ", ".join(f'<a href="{each.folder}">{each.name}</a>' for each in GAME_PAGES)
    return {
        "base": f'<base href="{up or "./"}">',
        "head": "".join(head),
        "about": f"<h1>{page.title}</h1><p>{html.escape(f'{page.description} {page.about}')}</p>"
        f"<p>Solvers for {others}.</p>",
    }


def sitemap(address: str) -> bytes:
    places = (html.escape(address + page.folder) for page in (HOME, *GAME_PAGES))
    urls = "".join(f"<url><loc>{place}</loc></url>\n" for place in places)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{urls}</urlset>\n'
    ).encode()
