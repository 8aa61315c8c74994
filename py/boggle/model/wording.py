"""Pieces of messages."""


def plural(count: int, noun: str, nouns: str = "") -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def excerpt(text: str, length: int = 24) -> str:
    """A user's text, quoted, short and free of control characters, for a message."""
    return repr(text if len(text) <= length else text[:length] + "…")
