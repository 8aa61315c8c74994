"""What bad input raises. Each message names the cause and the remedy."""


class BoggleError(ValueError):
    """The base of every error that bad input causes."""


class BoardError(BoggleError):
    """A board cannot be read."""


class WordListError(BoggleError):
    """A word list cannot be read."""


class OptionError(BoggleError):
    """A rule or another option has a value that cannot be used."""


def whole_number(name: str, value: object, least: int, most: int | None = None) -> int:
    """Return `value` if it is an integer in range, else explain what `name` takes."""
    if type(value) is int and value >= least and (most is None or value <= most):
        return value
    span = f"{least:,} or more" if most is None else f"from {least:,} to {most:,}"
    raise OptionError(f"{name} must be a whole number, {span}, not {value!r}.")


def positive_seconds(name: str, value: object) -> float:
    """Return `value` if it is a usable length of time, else explain what `name` takes."""
    if isinstance(value, int | float) and not isinstance(value, bool) and value > 0:
        return value
    raise OptionError(f"{name} must be a number of seconds above 0, not {value!r}.")
