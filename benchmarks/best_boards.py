"""How often `boggle best` reaches the proven best scores. The 4×4 needs enable2k.txt."""

import json
import os
import subprocess
import sys
from pathlib import Path

from boggle.model.resources import ROOT

SEEDS = range(1, 6)
ENABLE2K = Path(os.environ.get("BOGGLE_TEST_DATA", ROOT.parent / "shared/data")) / "enable2k.txt"


def best_score(side: int, word_list: str, seconds: int, seed: int) -> int:
    flags = [f"--size={side}", f"--dict={word_list}", f"--seconds={seconds}", f"--seed={seed}"]
    command = [sys.executable, "-m", "boggle", "best", *flags, "--format=json"]
    return int(json.loads(subprocess.check_output(command))["score"])


def main() -> None:
    for side, word_list, seconds, record in [(3, "enable", 30, 545), (4, str(ENABLE2K), 180, 3625)]:
        scores = [best_score(side, word_list, seconds, seed) for seed in SEEDS]
        print(f"{side}×{side}, {seconds} s: {scores}; {scores.count(record)} reached {record:,}")


if __name__ == "__main__":
    main()
