"""`boggle serve` and `boggle build`."""

from pathlib import Path

import click

from .streams import say

add_dict_option = click.option(
    "--add-dict",
    "extra_lists",
    multiple=True,
    metavar="PATH",
    type=click.Path(path_type=Path),
    help="Publish this word list too. Can be repeated.",
)


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 picks a free one.")
@add_dict_option
def serve(port: int, extra_lists: tuple[Path, ...]) -> None:
    """Serve the website on 127.0.0.1."""
    import tempfile

    from ..site.build import build_site
    from ..site.server import SiteServer

    with tempfile.TemporaryDirectory(prefix="boggle-") as scratch:
        folder = Path(scratch) / "site"
        with SiteServer(folder, port) as server:
            build_site(folder, extra_lists, say)
            server.compress_ahead()
            click.echo(server.url)
            say("Press Ctrl-C to stop.")
            server.serve_until_stopped()


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@add_dict_option
@click.option("--url", default="", help="Where it will be published, for previews and a sitemap.")
def build(folder: Path, extra_lists: tuple[Path, ...], url: str) -> None:
    """Write the website to DIR as static files."""
    from ..site.build import build_site

    build_site(folder, extra_lists, say, url)
    say(f"Wrote the site to {folder}. Any static host can serve it, under any path.")
