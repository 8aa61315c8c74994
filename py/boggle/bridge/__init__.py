"""The page's door into Python: JSON goes in and comes out.

An operation is a public function `name(bench, request)` in a module of this package, and the page
knows it as "module.name". Its request and reply are `TypedDict`s, from which the page's types are
written. The request says all that the answer depends on. Long operations are generators, which the
worker runs in slices and may drop at any time.
"""

from ..model.language import languages
from .jobs import Bridge

__all__ = ["Bridge"]

languages()  # read now, because a snapshot of Python's memory holds no files
