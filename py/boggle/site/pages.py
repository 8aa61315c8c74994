"""The home page, and a page for each game, in each language: one solver, with its own text."""

import html
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from ..model.errors import BoggleError
from ..model.wording import translatable
from .translations import ENGLISH, Catalogue, catalogues

PREVIEW = "preview.png"


class Page(NamedTuple):
    """`games` are ids of `CHOICES`. The page opens on the first."""

    folder: str
    games: tuple[str, ...]
    name: str
    description: str
    about: str
    """How the game is played, and what the solver does for it. Help shows this too."""

    def title(self, said: Catalogue) -> str:
        return said.t("{game} Solver", game=self.name)

    def place(self, said: Catalogue) -> str:
        """Its folder in that language."""
        return self.folder if said is ENGLISH else f"{said.language}/{self.folder}"


HOME = Page(
    "",
    (),
    "Boggle",
    translatable(
        "Find every word on a Boggle, Word Hunt, Squaredle, Strands or Ruzzle board. Works offline."
    ),
    translatable(
        "Type your board's letters, or take a picture of it, and see every word with its path."
    ),
)

GAME_PAGES = (
    Page(
        "boggle/",
        ("boggle", "orthogonal"),
        "Boggle",
        translatable("Find every word on a 4×4 Boggle board, with its points and its path."),
        translatable(
            "Words have 3 or more letters, and the Qu die counts as two. A word scores from 1 "
            "point, for 3 or 4 letters, to 11 for 8 or more. The solver can also score a table's "
            "round."
        ),
    ),
    Page(
        "big-boggle/",
        ("big", "superbig"),
        "Big Boggle",
        translatable("Find every word on a 5×5 Big Boggle or 6×6 Super Big Boggle board."),
        translatable(
            "Big Boggle has 5×5 dice, and words of 4 or more letters. Super Big Boggle has 6×6, "
            "with a die of two-letter faces, and pays 2 points a letter for words of 9 or more."
        ),
    ),
    Page(
        "word-hunt/",
        ("wordhunt", "wordhunt5", "donut", "cross"),
        "Word Hunt",
        translatable(
            "See the best Word Hunt words and how to swipe them, from the letters or a screenshot."
        ),
        translatable(
            "Words have 3 or more letters, and score 100 points for 3, 400 for 4, 800 for 5 and "
            "1,400 for 6. The Swipe guide shows the best words' paths, nine at a time. The 5×5, "
            "Donut and Cross boards work too."
        ),
    ),
    Page(
        "squaredle/",
        ("squaredle", "squaredle3", "squaredle5"),
        "Squaredle",
        translatable("Get Squaredle hints that spoil nothing, or every word on the board."),
        translatable(
            "Words have 4 or more letters. Paste the words that you have found, and Hints counts "
            "those left and gives one away a step at a time. Find a word takes the game's clues, "
            "as in wh**."
        ),
    ),
    Page(
        "strands/",
        ("strands",),
        "Strands",
        translatable("Get a hint for any Strands puzzle, or its theme words and spangram."),
        translatable(
            "The theme words cover the board, each letter once, and the spangram touches two "
            "opposite sides. Enter the letters, the clue and the number of answers. The solver "
            "works out the likeliest solution, says how sure it is, and shows only as much as you "
            "ask for."
        ),
    ),
    Page(
        "ruzzle/",
        ("ruzzle",),
        "Ruzzle",
        translatable("Find the highest-scoring Ruzzle words, with letter values and bonus tiles."),
        translatable(
            "A word scores its letters' values, and 5 more for each letter past four. DL and TL "
            "double or triple a letter, and DW and TW the word. Each word is shown on its best "
            "path."
        ),
    ),
    Page(
        "word-blitz/",
        ("wordblitz",),
        "Word Blitz",
        translatable(
            "Find the highest-scoring Word Blitz words, with letter values and bonus tiles."
        ),
        translatable(
            "Words have 2 or more letters. A word scores its letters' values, multiplied by the "
            "2L, 3L, 2W and 3W tiles on its path, and more for its length."
        ),
    ),
    Page(
        "boggle-with-friends/",
        ("friends",),
        "Boggle With Friends",
        translatable(
            "Find the highest-scoring Boggle With Friends words, with letter values and bonus "
            "tiles."
        ),
        translatable(
            "Words have 2 or more letters. A word scores its letters' values, multiplied by the "
            "bonus tiles on its path, and more from 5 tiles on."
        ),
    ),
    Page(
        "wordament/",
        ("wordament",),
        "Wordament",
        translatable(
            "Find every Wordament word, with two-letter, either/or, prefix and suffix tiles."
        ),
        translatable(
            "Words have 3 or more letters. A word scores its tiles' values, multiplied from 5 "
            "letters on. Long tile on the keypad enters tiles such as TH, U/M, DE- and -ER."
        ),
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


def every_page() -> list[tuple[Page, Catalogue]]:
    return [(page, said) for said in (ENGLISH, *catalogues()) for page in (HOME, *GAME_PAGES)]


def folder_pattern() -> str:
    """Matches the folder of any page but the English home page, in a form that JavaScript reads."""
    languages = "|".join(f"{each.language}/" for each in catalogues())
    return f"^(?=.)({languages})?({'|'.join(page.folder for page in GAME_PAGES)})?$"


def own_parts(page: Page, said: Catalogue, address: str) -> dict[str, str]:
    """What differs between the pages, by its mark in index.html. `address` may be unknown."""
    up = "../" * page.place(said).count("/")
    title, description = page.title(said), said.t(page.description)
    facts = {"type": "website", "title": title, "description": description}
    facts["image"] = (address or up) + PREVIEW
    if address:
        facts["url"] = address + page.place(said)
    # The English page speaks the browser's language, so it also serves those who have no other.
    others = {it.language: page.place(it) for it in (ENGLISH, *catalogues())}
    others["x-default"] = page.folder
    head = [
        f"<title>{html.escape(title)}</title>",
        f'<meta name="description" content="{html.escape(description)}">',
        *(f'<meta property="og:{key}" content="{html.escape(it)}">' for key, it in facts.items()),
        '<meta name="twitter:card" content="summary_large_image">',
        *(
            f'<link rel="alternate" hreflang="{code}" href="{html.escape(address + place) or "."}">'
            for code, place in others.items()
        ),
    ]
    if address:
        head.append(f'<link rel="canonical" href="{html.escape(facts["url"])}">')
    games = ", ".join(f'<a href="{each.place(said)}">{each.name}</a>' for each in GAME_PAGES)
    about = html.escape(f"{description} {said.t(page.about)}")
    solvers = html.escape(said.t("Solvers for {games}.", games="{}")).format(games)
    return {
        "base": f'<base href="{up or "./"}">',
        "head": "".join(head),
        "about": f"<h1>{html.escape(title)}</h1><p>{about}</p><p>{solvers}</p>",
        "noscript": html.escape(said.t("This solver needs JavaScript. Turn it on and reload.")),
    }


def sitemap(address: str) -> bytes:
    places = (html.escape(address + page.place(said)) for page, said in every_page())
    urls = "".join(f"<url><loc>{place}</loc></url>\n" for place in places)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{urls}</urlset>\n'
    ).encode()
