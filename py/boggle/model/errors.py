"""What bad input raises. Each message names the cause and the remedy."""

from .wording import t, translatable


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
    if most is None:
        # Translators: {name} is a field's label, such as "The shortest word".
        text = translatable("{name}: use a whole number, {least} or more, not {value}.")
    else:
        # Translators: {name} is a field's label, such as "The shortest word".
        text = translatable("{name}: use a whole number from {least} to {most}, not {value}.")
    raise OptionError(t(text, name=name, least=least, most=most or 0, value=repr(value)))


def positive_seconds(name: str, value: object) -> float:
    """Return `value` if it is a usable length of time, else explain what `name` takes."""
    if isinstance(value, int | float) and not isinstance(value, bool) and value > 0:
        return value
    raise OptionError(
        # Translators: {name} is a field's label, such as "The time limit".
        t("{name}: use a number of seconds above 0, not {value}.", name=name, value=repr(value))
    )
