"""How well Hints tells Squaredle's required words from its bonus words."""

import json

import boggle
from boggle.play.hints import words_left

from .strands import DATA


def main() -> None:
    dictionary = boggle.load_dictionary("modern")
    required = 0
    tallies = {"Familiar words": [0, 0], "All common words": [0, 0]}
    for puzzle in json.loads((DATA / "squaredle.json").read_text("utf-8")):
        solution = boggle.solve(puzzle["board"], "squaredle", dictionary)
        offers = [words_left(solution, ())[0], list(filter(dictionary.is_common, solution))]
        required += len(puzzle["required"])
        for tally, offered in zip(tallies.values(), offers, strict=True):
            tally[0] += len(offered)
            tally[1] += len(set(offered).intersection(puzzle["required"]))
    print("| Counting | Counted, and required | Required, and counted |\n|---|---|---|")
    for title, (offered_count, right) in tallies.items():
        print(f"| {title} | {right} of {offered_count} | {right} of {required} |")


if __name__ == "__main__":
    main()
