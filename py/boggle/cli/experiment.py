"""`boggle experiment`."""

from pathlib import Path

import click

from ..lab.experiment import DEFAULT_BOARDS, DEFAULT_SIZES, Experiment, read_sizes
from ..model.errors import BoggleError
from ..model.pausing import advance
from ..search.strategies import STRATEGIES
from .files import write_output
from .options import Game, format_option, game_options, output_option, writable
from .streams import say, tell
from .terminal import INCOMPLETE, progress_bar


@click.command()
@click.option("--sizes", default=DEFAULT_SIZES, help="Values of k, as 2,4,8 or 2-10.")
@click.option("--boards", type=int, default=DEFAULT_BOARDS, help="Boards for each k.")
@click.option("--seed", type=int, default=0)
@click.option("--strategy", type=click.Choice(STRATEGIES), default="auto")
@click.option("--plot", metavar="FILE", callback=writable, help="A log-log plot: .png, .svg, .pdf.")
@format_option("csv", "json")
@output_option
@game_options(default_rules="orthogonal", bonus=False)
def experiment(
    game: Game,
    sizes: str,
    boards: int,
    seed: int,
    strategy: str,
    plot: str | None,
    file_format: str,
    output: str | None,
) -> int:
    """Time the solver on many generated k×k boards. Ctrl-C keeps the sizes that are done."""
    if plot:
        if Path(plot).suffix.lower() not in (".png", ".svg", ".pdf"):
            raise BoggleError(f"Cannot draw {plot!r}. End its name in .png, .svg or .pdf.")
        from .plot import draw
    dictionary = game.dictionary()
    tell(dictionary.notes)
    run = Experiment(read_sizes(sizes), boards, game.rules, dictionary, seed, strategy)
    steps = run.steps()
    try:
        with progress_bar("Measuring") as show:
            while not advance(steps, 0.1):
                show(run.progress)
    except KeyboardInterrupt:
        tell([f"Incomplete: stopped after {len(run.rows)} of {len(run.sizes)} sizes."])
    results = run.to_dict()
    write_output(run.render(file_format), output, complete=results["complete"])
    for measure, fit in results["fits"].items():
        if fit:
            say(f"Fit: {measure} grow as k^{fit['exponent']:.2f}")
    if plot and run.rows:
        write_output(
            draw(results, Path(plot).suffix[1:].lower()), plot, complete=results["complete"]
        )
    return 0 if results["complete"] else INCOMPLETE
