"""Imports run one way: from the doors to the core, and from the core to the standard library."""

import subprocess
import sys

PROGRAM = """
import pkgutil, sys
before = set(sys.modules)
import boggle
for module in pkgutil.iter_modules(boggle.__path__, "boggle."):
    if module.name not in ("boggle.cli", "boggle.site", "boggle.browser", "boggle.__main__"):
        __import__(module.name)
print(*set(sys.modules) - before)
"""


def test_the_core_imports_only_itself_and_the_standard_library():
    imported = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).split()
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"boggle"}
    assert "boggle.search.sweep" in imported
    assert not {"boggle.cli", "boggle.site", "boggle.browser"} & set(imported)
