"""Each bundled list as the site serves it: its size, and the time to load it in Pyodide."""

import sys
import tempfile
from pathlib import Path
from time import perf_counter

from boggle import load_dictionary
from boggle.words.catalogue import BUNDLED

_IN_PYODIDE = "from benchmarks.word_lists import report; report('/mnt/2')"


def report(folder: str) -> None:
    print("| List | Words | Common | Masked | Crude | Served, MB | Load, ms |")
    print("|---|---|---|---|---|---|---|")
    for name in BUNDLED:
        data, times = Path(folder, name).read_bytes(), []
        for _ in range(3):
            start = perf_counter()
            dictionary = load_dictionary(data)
            common = dictionary.common or ()
            times.append(perf_counter() - start)
        masked, unsafe = (len(words.intersection(dictionary)) for words in dictionary.offensive)
        counts = (len(dictionary), len(common), masked, unsafe - masked)
        cells = [*(f"{count:,}" for count in counts), f"{len(data) / 1e6:.2f}"]
        print(f"| `{name}` | {' | '.join(cells)} | {min(times) * 1000:.0f} |")
        del dictionary, common


def main() -> int:
    from boggle.site.word_lists import packed  # the builder cannot be imported in Pyodide
    from scripts.pyodide import run_in_pyodide

    with tempfile.TemporaryDirectory() as folder:
        for name, bundled in BUNDLED.items():
            Path(folder, name).write_bytes(packed(bundled))
        return run_in_pyodide(_IN_PYODIDE, Path(folder)).returncode


if __name__ == "__main__":
    sys.exit(main())
