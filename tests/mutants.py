"""Measures how many single edits to the solutions in tests/solutions `gen --suite` catches.

Usage: python3 tests/mutants.py DDART [SOLUTION]...
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

SWAPS: dict[str, list[str]] = {
    "+": ["-"], "-": ["+"], "*": ["+"], "/": ["*"], "**": ["*"], "*=": ["+="],
    "++": ["--"], "--": ["++"], "&&": ["||"], "max": ["min"], "floor": ["ceil"],
    "<": ["<=", ">"], "<=": ["<", ">"], ">": [">=", "<"], ">=": [">", "<"],
    "==": ["!="], "!=": ["=="], "===": ["!=="],
}
# Comments, strings and stream operators are matched only so that they are left whole.
TOKEN = re.compile(
    r"""^#include.*|// .*|"[^"\n]*"|'[^'\n]*'|<<|>>|=>|===|[<>=!*]=|\*\*|\+\+|--|&&|\w+|\S""",
    re.MULTILINE,
)


def edits(source: str) -> Iterator[tuple[int, int, str]]:
    """Each edit, as a range and what replaces it."""
    for token in TOKEN.finditer(source):
        text = token.group()
        nearby = [str(int(text) + step) for step in (1, -1)] if text.isdigit() else []
        for replacement in SWAPS.get(text, nearby):
            yield token.start(), token.end(), f" {replacement} "
    for line in re.finditer(r"\S.*", source):
        yield line.start(), line.end(), ""


def verdict(ddart: str, game: str, solution: Path, *options: str) -> str:
    command = [ddart, "judge", game, str(solution), "--format=json", "--seed=1", *options]
    output = subprocess.run(command, capture_output=True, check=False).stdout
    return str(json.loads(output)["verdict"]) if output else "compile-error"


def measure(ddart: str, solution: Path, folder: Path) -> Counter[str]:
    game, source = solution.stem, solution.read_text(encoding="utf-8")
    suite, mutant = folder / game, folder / solution.name
    subprocess.run([ddart, "gen", game, "--suite", "--out", suite], capture_output=True, check=True)
    outcomes: Counter[str] = Counter()
    for start, end, replacement in edits(source):
        mutant.write_text(source[:start] + replacement + source[end:], encoding="utf-8")
        on_suite = verdict(ddart, game, mutant, "--fixtures", str(suite), "--only-fixtures")
        if on_suite == "compile-error":
            outcomes["does not compile"] += 1
        elif on_suite != "accepted":
            outcomes["caught"] += 1
        elif verdict(ddart, game, mutant) == "accepted":
            outcomes["no change found"] += 1
            print(f"  same   {solution.name}+{start}: {source[start:end]!r} -> {replacement!r}")
        else:
            outcomes["missed"] += 1
            print(f"  MISSED {solution.name}+{start}: {source[start:end]!r} -> {replacement!r}")
    return outcomes


def main() -> None:
    ddart, *named = sys.argv[1:]
    solutions = map(Path, named) if named else Path(__file__).parent.glob("solutions/d*")
    total: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for solution in sorted(solutions):
            outcomes = measure(ddart, solution, Path(folder))
            print(solution.name, dict(outcomes), flush=True)
            total += outcomes
    changing = total["caught"] + total["missed"]
    print(f"caught {total['caught']} of {changing}: {total['caught'] / changing:.1%}", dict(total))


if __name__ == "__main__":
    main()
