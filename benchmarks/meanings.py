"""How many of the words found on dice boards have a definition."""

from random import Random
from statistics import fmean

import boggle
from boggle.making.generate import random_board
from boggle.site.definitions import load_glossary

BOARDS = 100


def main() -> None:
    glossary = load_glossary()
    print("| List | Words found | Defined | Common words found | Defined |\n|---|---|---|---|---|")
    for name in ("standard", "modern"):
        dictionary, random = boggle.load_dictionary(name), Random(1)
        boards = [random_board((4, 4), random, "dice") for _ in range(BOARDS)]
        found = [
            word for each in boards for word in boggle.solve(each, dictionary=dictionary).words
        ]
        common = [word for word in found if word in (dictionary.common or ())]
        cells = [
            f"{len(words):,} | {fmean(bool(glossary.senses(word)) for word in words):.1%}"
            for words in (found, common)
        ]
        print(f"| `{name}` | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
