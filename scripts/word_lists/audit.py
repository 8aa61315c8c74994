"""`python -m scripts.word_lists.audit CODE [SEED]` prints what to read to judge a list."""

import sys
from itertools import islice
from random import Random

from boggle import load_dictionary

from .sources import zipf_frequencies

_REVIEWED = 10_000
_UNREVIEWED = (25_000, 25_500)
_SAMPLE = 300
_SHORT_LETTERS = 5


def audit(code: str, seed: int) -> None:
    dictionary, random = load_dictionary(code), Random(seed)
    fold, alphabet = dictionary.language.fold, set(dictionary.language.alphabet)
    for first, last in ((0, _REVIEWED), _UNREVIEWED):
        words = [fold(word) for word in islice(zipf_frequencies(code), first, last)]
        playable = [word for word in words if len(word) > 1 and alphabet.issuperset(word)]
        lacking = [word for word in playable if word not in dictionary]
        print(f"Of ranks {first + 1} to {last}, it has {len(playable) - len(lacking)} and lacks:")
        print(*lacking)
    short = [word for word in dictionary if len(word) <= _SHORT_LETTERS]
    for title, words in (("its words", dictionary.words), ("its short words", short)):
        print(f"{_SAMPLE} of {title}:")
        print(*map(dictionary.spelling, random.sample(words, _SAMPLE)))


if __name__ == "__main__":
    audit(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 0)
