"""The model-labelled choices in review/: sections of words under headings in brackets."""

import re
from pathlib import Path

_FOLDER = Path(__file__).with_name("review")


def reviewed(name: str) -> dict[str, list[str]]:
    text = re.sub(r"#.*", "", (_FOLDER / f"{name}.txt").read_text("utf-8"))
    return {title: body.split() for title, body in re.findall(r"\[(\w+)\]([^[]*)", text)}


def spelled_out(entry: str) -> list[str]:
    """`fotk(a,i)` is fotka and fotki, and `blog(,s)` is blog and blogs."""
    stem, _, endings = entry.removesuffix(")").partition("(")
    return [stem + ending for ending in endings.split(",")]
