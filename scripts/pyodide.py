"""Running code from this checkout inside Pyodide, under Node."""

import subprocess
import sysconfig
import tempfile
from pathlib import Path

from boggle.model.resources import ROOT
from boggle.site import tools

RUNNER = tools.UNDER_NODE / "in_pyodide.mjs"
PRELUDE = """
import os, sys
os.chdir("/mnt/0")
sys.path[:0] = ["/mnt/0", "/mnt/0/py"]
sys.path.append("/mnt/1")
"""


def run_in_pyodide(code: str, *folders: Path) -> subprocess.CompletedProcess[bytes]:
    """This environment's pure-Python packages can be imported. `folders` are /mnt/2 onwards."""
    with tempfile.TemporaryDirectory() as scratch:
        script = Path(scratch) / "script.py"
        script.write_text(PRELUDE + code)
        mounts = [ROOT, Path(sysconfig.get_path("purelib")), *folders]
        return subprocess.run(["node", RUNNER, tools.node_modules(), script, *mounts], check=False)
