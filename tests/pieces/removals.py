"""Takes each behaviour out of a shipped piece, and checks that its test then fails. BESTIARY names the binary."""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SCRIPTS = Path(__file__).parents[2] / "scripts"

# Each line: a file, a text in it, what replaces that, and a part of the name of the test that must fail.
REMOVALS = [line.split(" | ") for line in Path(__file__).with_suffix(".txt").read_text().splitlines() if line]


def survives(removal: list[str]) -> bool:
    path, old, new, test = removal
    piece, file = path.split("/", 1)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(SCRIPTS / piece, folder, dirs_exist_ok=True)
        text = Path(folder, file).read_text()
        assert old in text, f"{path} has no {old}"
        Path(folder, file).write_text(text.replace(old, new))
        check, tested = (
            subprocess.run([os.environ["BESTIARY"], *command], capture_output=True, text=True, check=False)
            for command in (["check", folder], ["test", folder, "--only", test])
        )
    assert check.returncode == 0, check.stderr
    assert any(test in lua.read_text() for lua in (SCRIPTS / piece).glob("tests/*.lua")), test
    return tested.returncode == 0


with ThreadPoolExecutor(2) as pool:
    unnoticed = [removal for removal, survived in zip(REMOVALS, pool.map(survives, REMOVALS)) if survived]
print(f"{len(REMOVALS) - len(unnoticed)} of {len(REMOVALS)} removals fail their tests", *unnoticed, sep="\n")
sys.exit(bool(unnoticed))
