"""Boards in the bundled languages: the words that they have and lack, their scores and notes."""

from functools import cache

import boggle

from ..samples import cases

bundled = cache(boggle.load_dictionary)


@cases("languages")
def test_cases(case):
    options = dict(case["options"])
    solution = boggle.solve(case["board"], dictionary=bundled(options.pop("dict")), **options)
    spellings = {solution.spelling(word).lower() for word in solution.words}
    assert {word.lower() for word in case.get("has", ())} <= spellings
    assert spellings.isdisjoint(word.lower() for word in case.get("lacks", ()))
    scores = case.get("scores", {})
    assert {word: solution.points(word) for word in scores} == scores
    if "note" in case:
        assert any(part in " ".join(solution.notes).lower() for part in case["note"])
