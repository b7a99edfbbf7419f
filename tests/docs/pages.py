"""Running a page of the documentation as a reader would, in the current folder.

- A block with `title="path"` after its language is saved as that file.
- In a `console` block, `$ ` starts a command, and the lines below it are its output and then its messages.
  `...` stands for any text, and a command with no lines below it may print anything.
- In an `sh` block, each line is a command.
- A command must succeed, unless it ends with `# exits with N`.
- A `python` block is executed, with the names of earlier ones.
- A block straight after `<!-- not run -->` is skipped, as are `make` and the benchmarks.
- Any other kind of block is only shown, and may hold no `kbpie` command.
"""

import os
import re
import shlex
import subprocess
import sys
from itertools import filterfalse
from pathlib import Path

_BLOCK = re.compile(
    r"(<!-- not run -->\s*)?^```(\w*)(?: title=\"(.+?)\")?\n(.*?)^```$", re.MULTILINE | re.DOTALL
)
_NOT_RUN = re.compile(r"make |python -m benchmarks\.")
_STATUS = re.compile(r"# exits with (\d+)$")


def run_page(page, cli):
    """The commands that ran. `cli` is the fixture, which saves starting a process for each."""
    commands, names = [], {}
    for skipped, language, title, body in _BLOCK.findall(page.read_text("utf-8")):
        if skipped:
            continue
        body = body.replace("\\\n", "") if language in ("sh", "console") else body
        steps = []
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, "utf-8", newline="")
        elif language == "python":
            exec(compile(body, page.name, "exec"), names)
        elif language == "sh":
            steps = [line for line in body.splitlines() if line.strip() and not line.startswith("#")]
        elif language == "console":
            steps = re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]
        else:
            assert not re.search(r"^(\$ )?kbpie ", body, re.MULTILINE), f"This would not be run:\n{body}"
        for step in filterfalse(_NOT_RUN.match, steps):
            command, _, expected = step.partition("\n")
            _check(command, expected, cli)
            commands.append(command)
    return commands


def _check(command, expected, cli):
    status, printed = _run(command, cli)
    wanted = _STATUS.search(command)
    assert status == (int(wanted[1]) if wanted else 0), f"$ {command}\n{printed}"
    if expected.strip():
        fixed = (re.escape(" ".join(part.split())) for part in expected.split("..."))
        shown = " ".join(printed.replace(os.sep, "/").split())
        assert re.fullmatch(".*".join(fixed), shown), f"$ {command}\n{printed}\nThe page has:\n{expected}"


def _run(command, cli):
    unquoted = re.sub(r"\"[^\"]*\"|'[^']*'", "", command)
    if command.startswith("kbpie ") and not re.search(r"[|<>;&*$]", unquoted):
        run = cli(*shlex.split(command, comments=True)[1:])
        return run.status, run.out + run.err
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        command, shell=True, capture_output=True, encoding="utf-8", env={**os.environ, "PATH": path}
    )
    return done.returncode, done.stdout + done.stderr
