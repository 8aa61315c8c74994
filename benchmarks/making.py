"""How often, and how soon, eight words are hidden on a 6×6 board."""

from random import Random
from statistics import median
from time import process_time

import boggle
from boggle.making.puzzle import board_with_words
from boggle.model.pausing import finish

TRIALS = 20
# Letters in a word, rules, and whether the board must be family-safe.
WORK = [
    (range(4, 8), "wordhunt", False),
    (range(4, 8), "wordhunt", True),
    (range(6, 10), "wordhunt", False),
    (range(6, 10), "wordhunt", True),
    (range(4, 8), "orthogonal", False),
]


def main() -> None:
    common = boggle.load_dictionary("common", family_safe=True)
    print("| Words | Fitted | Median | Slowest, a refusal included |\n|---|---|---|---|")
    for lengths, name, is_safe in WORK:
        pool, rules = [word for word in common if len(word) in lengths], boggle.get_rules(name)
        unsafe, fitted, seconds = common.unsafe if is_safe else None, 0, []
        for seed in range(TRIALS):
            random = Random(seed)
            words, start = random.sample(pool, 8), process_time()
            try:
                finish(board_with_words(words, (6, 6), random, rules, common.language, unsafe))
                fitted += 1
            except boggle.OptionError:
                pass
            seconds.append(process_time() - start)
        kind = ", no diagonals" * (rules.neighbours == 4) + ", family-safe" * is_safe
        times = f"{median(seconds):.2f} s | {max(seconds):.1f} s"
        print(f"| {lengths[0]} to {lengths[-1]} letters{kind} | {fitted} | {times} |", flush=True)


if __name__ == "__main__":
    main()
