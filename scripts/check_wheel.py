"""Build the wheel, install it in a clean environment, and use it outside the checkout."""

import json
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
TEXT = "Ann Lee was born in Lyon."
IMPORT_EVERYTHING = """
import importlib, pkgutil, kbpie
for module in pkgutil.walk_packages(kbpie.__path__, "kbpie."):
    if module.name != "kbpie.pipeline.cluster":  # needs the cluster extra
        importlib.import_module(module.name)
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def run(*command: object) -> str:
            done = subprocess.run(
                list(map(str, command)), cwd=folder, check=True, stdout=subprocess.PIPE, text=True
            )
            return done.stdout

        run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, CHECKOUT)
        venv.create(folder / "clean", with_pip=True)
        programs = folder / "clean" / ("Scripts" if sys.platform == "win32" else "bin")
        run(programs / "python", "-m", "pip", "install", "--quiet", "--no-compile", *folder.glob("*.whl"))
        (folder / "a.txt").write_text(TEXT)
        (folder / "facts.jsonl").write_text(run(programs / "kbpie", "extract", "a.txt", "--format", "jsonl"))
        run(programs / "kbpie", "audit", "facts.jsonl", "--html", "audit.html")
        run(programs / "kbpie", "patterns", "init", "mine")
        run(programs / "python", "-c", IMPORT_EVERYTHING)
        from_command = json.loads((folder / "facts.jsonl").read_text())["filler"]
        from_api = run(
            programs / "python", "-c", f"import kbpie; print(kbpie.extract({TEXT!r})[0].filler)"
        ).strip()
        if (from_command, from_api) != ("Lyon", "Lyon"):
            sys.exit(f"the installed wheel found {from_command!r} and {from_api!r}, not 'Lyon'")
    print("The wheel installs and works.")


if __name__ == "__main__":
    main()
