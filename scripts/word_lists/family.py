"""What every source gives: headwords, each with its forms."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

Zipf = Callable[[str], float]
"""How often a word is met with: 2 is once in ten million words, and 0 is never."""

_STRICTER_ZIPF = 0.7


class Family(NamedTuple):
    head: str
    forms: frozenset[str]


def everyday_part(head: str, forms: Iterable[str], zipf: Zipf, least_zipf: float) -> Family:
    """All the forms of an everyday word, and only the frequent ones of a rare word.

    The second test is stricter, since a form of a rare word is often met with as something else.
    """
    if zipf(head) < least_zipf:
        frequent = least_zipf + _STRICTER_ZIPF
        forms = (form for form in forms if len(form) > 3 and zipf(form) >= frequent)
    return Family(head, frozenset(forms))
