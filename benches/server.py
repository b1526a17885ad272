#!/usr/bin/env python3
"""Measures the CPU time of `ddart server` from an edit in a ddong file to its diagnostics.

Usage, on Linux: benches/server.py target/release/ddart
"""

import json
import statistics
import subprocess
import sys
from pathlib import Path

URI = "file:///longest.ddong"
# The number of games in each document, and of turns in each game.
SIZES = [(1, 3), (1, 100_000), (10, 100_000)]
# The name of each case, and the text that replaces the middle turn of the first game.
EDITS = {"a valid turn": "+2 -1\n", "another spelling": "+1,-1\n", "a bad operator": "%1 -1\n", "a deleted turn": ""}


def send_message(server, **message):
    body = json.dumps({"jsonrpc": "2.0", **message}).encode()
    server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    server.stdin.flush()
    length = int(server.stdout.readline().split(b":")[1])
    return json.loads(server.stdout.read(length + 2))


def read_cpu_milliseconds(server):
    return int(Path(f"/proc/{server.pid}/schedstat").read_text().split()[0]) / 1e6


def measure_edit(line, game_count, turn_count):
    text = (f"{turn_count}\n" + "+1 -1\n" * turn_count) * game_count
    middle = turn_count // 2 + 1
    with subprocess.Popen([sys.argv[1], "server"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        send_message(server, id=1, method="initialize", params={})
        document = {"uri": URI, "languageId": "ddong", "version": 1, "text": text}
        send_message(server, method="textDocument/didOpen", params={"textDocument": document})
        span = {"start": {"line": middle, "character": 0}, "end": {"line": middle + 1, "character": 0}}
        change = {"textDocument": {"uri": URI, "version": 2}, "contentChanges": [{"range": span, "text": line}]}
        start = read_cpu_milliseconds(server)
        send_message(server, method="textDocument/didChange", params=change)
        # The kernel updates the count when the server next waits, which a request makes sure of.
        send_message(server, id=2, method="shutdown")
        return read_cpu_milliseconds(server) - start


print("| edit | one game | usual | ten times |\n|---|--:|--:|--:|")
for name, line in EDITS.items():
    times = [statistics.median(measure_edit(line, *size) for _ in range(5)) for size in SIZES]
    print(f"| {name} |", *(f"{float(f'{time:.2g}'):g} ms |" for time in times))
