"""Build the wheel, install it with the lowest versions that it declares, and use it outside the checkout.

The tests run with the newest versions, so between them both ends of each range are tried.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
USE_IT = Path(__file__).with_name("use_installed.py")


def lowest_versions() -> list[str]:
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    bounds = (re.match(r"([\w-]+)>=([\w.]+)", requirement) for requirement in project["dependencies"])
    return [f"{bound[1]}=={bound[2]}" for bound in bounds if bound]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def run(*command: object) -> str:
            arguments = list(map(str, command))
            return subprocess.run(arguments, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout

        run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, CHECKOUT)
        venv.create(folder / "clean", with_pip=True)
        programs = folder / "clean" / ("Scripts" if sys.platform == "win32" else "bin")
        wheel = next(folder.glob("*.whl"))
        run(programs / "python", "-m", "pip", "install", "--quiet", "--no-compile", wheel, *lowest_versions())
        (folder / "a.txt").write_text("Ann Lee was born in Lyon.")
        filler = json.loads(run(programs / "kbpie", "extract", "a.txt", "--format", "jsonl"))["filler"]
        if filler != "Lyon":
            sys.exit(f"the installed wheel found {filler!r}, not 'Lyon'")
        shutil.copytree(CHECKOUT / "examples", folder / "examples")
        shutil.copytree(CHECKOUT / "tests" / "stored" / "0.1.0", folder / "stored")
        run(programs / "python", "-I", USE_IT)
    print("The wheel installs and works with the lowest versions that it declares.")


if __name__ == "__main__":
    main()
