"""The regular inflections of English."""

import re

_SHORT_ENDING = re.compile(r"(?:^|[^aeiou]|qu)[aeiouy][bdgklmnprtvz]$")


def inflections(entry: str) -> set[str]:
    """`word` and its plural; `word+v` and a verb's forms; `word+a` an adjective's; `word=` none."""
    word, _, kind = entry.removesuffix("=").partition("+")
    if entry.endswith("="):
        return {word}
    if kind == "a":
        return {word, _add(word, "er"), _add(word, "est")}
    forms = {word, *_plurals(word)}
    return forms | {_add(word, "ed"), _add(word, "ing")} if kind == "v" else forms


def _plurals(word: str) -> set[str]:
    if re.search("[^aeiou]y$", word):
        return {word[:-1] + "ies"}
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return {word + "es"}
    if word.endswith("man"):
        return {word[:-2] + "en"}
    return {word + "s", word + "es"} if word.endswith("o") else {word + "s"}


def _add(word: str, ending: str) -> str:
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return word[:-1] + "i" + ending
    if word.endswith("e"):
        return word[:-1] + ending
    is_stressed = not word.endswith(("er", "en", "on", "el", "or"))
    return word + word[-1] + ending if is_stressed and _SHORT_ENDING.search(word) else word + ending
