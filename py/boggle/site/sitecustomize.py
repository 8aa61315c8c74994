"""Runs as Python starts in a browser, and imports the standard library from memory.

From a zip, each module would be read twice, and micropip would read the directory three more times.
In memory, the library is also part of a snapshot, so that a later visit needs no file.
"""

import gc
import marshal
import sys

TYPE_CHECKING = False  # `typing` cannot be imported yet
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from zipimport import zipimporter

    __loader__: zipimporter
else:
    from _frozen_importlib import ModuleSpec


class Library:
    """A finder and a loader."""

    def __init__(self) -> None:
        self._modules: dict[str, tuple[bool, bytes]] = {}

    def add(self, table: bytes) -> None:
        """`table` is from `library.as_table`."""
        modules = marshal.loads(table)
        # A table also names the folders of its modules, which may be packages known already.
        self._modules = modules | self._modules

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        return ModuleSpec(name, self, is_package=self._modules[name][0])  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: "ModuleType") -> None:
        name = module.__name__
        if code := self._modules[name][1]:
            exec(marshal.loads(code), vars(module))
        del self._modules[name]  # a smaller snapshot


if __name__ == "sitecustomize":
    gc.disable()  # start-up makes many objects and no garbage; pyodide.js turns it on again
    library = Library()
    library.add(__loader__.get_data("modules.marshal"))
    sys.meta_path.insert(0, library)
