"""The counted parts of a language's manifest."""

import json
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from boggle.model.language import get_language, manifests
from boggle.model.resources import DATA

from .sources import zipf_frequencies

_WORDS_WITHOUT_A_LIST = 30_000
_U_FOLLOWS_Q = 0.9


def count_letters(code: str, words: Iterable[str]) -> None:
    """Write the weights of the keypad's letters, and the Q rule, as `words` have them."""
    manifest, text = manifests()[code], " ".join(words)
    alphabet = "".join(manifest["keypad"])
    counts = Counter({letter: text.count(letter) for letter in alphabet})
    manifest["weights"] = {letter: max(count, 1) for letter, count in counts.most_common()}
    manifest["q"] = "qu" if text.count("qu") > _U_FOLLOWS_Q * counts["q"] > 0 else "q"
    fields = (
        f'  "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in manifest.items()
    )
    (DATA / code / "manifest.json").write_text("{\n" + ",\n".join(fields) + "\n}\n", "utf-8")


def count_letters_without_a_list(code: str) -> None:
    words = islice(zipf_frequencies(code), _WORDS_WITHOUT_A_LIST)
    count_letters(code, map(get_language(code).fold, words))
