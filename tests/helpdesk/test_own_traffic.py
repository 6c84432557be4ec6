import csv
import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def rows(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_the_documented_example_says_what_was_saved_and_what_differed(tmp_path):
    command = re.search(r"```sh\n(.*?)```", (ROOT / "docs" / "own-traffic.md").read_text(), re.DOTALL)[1]
    program, *words = shlex.split(command.replace("\\\n", " "))
    words = [word for word in words if not word.startswith("out=")] + [f"out={tmp_path}/run", f"memo={tmp_path}/memo"]
    subprocess.run([Path(sys.executable).with_name(program), *words], cwd=ROOT, check=True)

    summary = {row["router"]: row for row in rows(tmp_path / "run" / "summary.csv")}
    assert (int(summary["naive"]["stale_hits"]), int(summary["verified"]["stale_hits"])) == (2, 0)
    assert int(summary["verified"]["hits"]) >= 3
    differing = {(row["router"], row["question"]) for row in rows(tmp_path / "run" / "differing_answers.csv")}
    for question in ("How many days do I have to return an item?", "And how long does it take?"):
        assert ("naive", question) in differing
        assert ("verified", question) not in differing
