"""`boggle tree`."""

import click

from ..lab.tree import read_words, to_dot, to_text
from ..model.errors import WordListError
from ..words.patricia import PatriciaTree
from .files import write_output
from .options import format_option, output_option


@click.command()
@click.argument("words", nargs=-1, metavar="WORD...")
@format_option("text", "dot")
@output_option
def tree(words: tuple[str, ...], file_format: str, output: str | None) -> None:
    """Draw the Patricia tree of some words."""
    built = PatriciaTree(read_words(" ".join(words)))
    if not built:
        raise WordListError("No word was given. Try `boggle tree tea team test toast`.")
    lines = to_dot(built) if file_format == "dot" else to_text(built)
    write_output("".join(f"{line}\n" for line in lines), output)
