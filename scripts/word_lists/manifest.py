"""`python -m scripts.word_lists.manifest CODE` counts the letters of a new language.

It is run once: seeded boards rest on the weights, so they never follow a corrected list.
"""

import json
import sys
from collections import Counter
from itertools import islice

from boggle.model.language import get_language, manifests
from boggle.model.resources import DATA

from .sources import zipf_frequencies

_WORDS = 30_000
_U_FOLLOWS_Q = 0.9


def count_letters(code: str) -> None:
    """Write the weights of the keypad's letters, and the Q rule."""
    manifest = manifests()[code]
    alphabet = "".join(manifest["keypad"])
    manifest["weights"] = dict.fromkeys(alphabet, 1)  # so that folding keeps their accents
    text = get_language(code).fold(" ".join(islice(zipf_frequencies(code), _WORDS)))
    counts = Counter({letter: text.count(letter) for letter in alphabet})
    manifest["weights"] = {letter: max(count, 1) for letter, count in counts.most_common()}
    manifest["q"] = "qu" if text.count("qu") > _U_FOLLOWS_Q * counts["q"] > 0 else "q"
    fields = (
        f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in manifest.items()
    )
    (DATA / code / "manifest.json").write_text("{\n" + ",\n".join(fields) + "\n}\n", "utf-8")


if __name__ == "__main__":
    count_letters(sys.argv[1])
