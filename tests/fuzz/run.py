#!/usr/bin/env python3
"""Fuzz for ten minutes: run.py parse|table|fix|format|render|grade [LIBFUZZER OPTION]...

The seeds are the fixtures and the cases, and the dictionary is every literal in the grammar.
A failing input is saved in this directory. It needs Python 3.11 and a C++ compiler.
"""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
COVERAGE = ["level=4", "inline-8bit-counters", "pc-table"]


def seeds():
    yield from (path.read_bytes() for path in ROOT.glob("fixtures/*/*"))
    for path in ROOT.glob("tests/cases/*.toml"):
        for case in tomllib.loads(path.read_text("utf-8")).get("cases", []):
            yield from (case[key].encode() for key in ("text", "beside") if key in case)


def dictionary():
    grammar = "".join(path.read_text("utf-8") for path in ROOT.glob("grammar/*.pest"))
    for word in sorted(set(re.findall(r'"([^"\\\s]+)"', grammar))):
        yield '"' + "".join(f"\\x{byte:02x}" for byte in word.encode()) + '"\n'


def main(target, *options):
    corpus, words = HERE / "corpus" / target, HERE / "corpus" / "words"
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    words.write_text("".join(dictionary()))
    flags = ["-Cpasses=sancov-module", *(f"-Cllvm-args=-sanitizer-coverage-{it}" for it in COVERAGE)]
    # Naming the target keeps those flags away from build scripts.
    cargo = ["cargo", "run", "--profile", "fuzz", "--target", "host-tuple", "--example", target, "--"]
    # A submission has a header or a greeting, and a line for each question.
    max_length = 512 if target == "grade" else 128
    usual = ["-max_total_time=600", f"-max_len={max_length}", f"-dict={words}", corpus]
    return subprocess.call([*cargo, *usual, *options], cwd=HERE, env={**os.environ, "RUSTFLAGS": " ".join(flags)})


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
