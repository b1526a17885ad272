"""Runs a script as a fresh `python` would, in an interpreter that has run others."""

import atexit
import builtins
import contextlib
import functools
import gc
import importlib
import linecache
import os
import sys
import threading

# A browser has little stack for calls through C, so a memoised recursion gets the cache in Python.
sys.modules["_functools"] = None
importlib.reload(functools)


def start_inline(thread: threading.Thread) -> None:
    """A solution starts a thread to get a larger stack. A browser has no threads, and needs none."""
    try:
        thread.run()
    except Exception:
        sys.excepthook(*sys.exc_info())


def read_line(prompt: object = "") -> str:
    """`input`, without the checks for a terminal on every call, which are slow in a browser."""
    if prompt != "":
        sys.stdout.write(str(prompt))
    line = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


builtins.input = read_line
threading.Thread.start = start_inline
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
os._exit = sys.exit
# WebAssembly has 32 bits, and a solution takes this for a number beyond any crowd.
sys.maxsize = 2**63 - 1


class LastFinder:
    """Tells a module that only the browser lacks from one that is misspelt."""

    known = set(sys.stdlib_module_names)

    @classmethod
    def find_spec(cls, name: str, *_: object) -> None:
        if name in cls.known:
            raise ModuleNotFoundError(f"a browser lacks '{name}'", name=name)


sys.meta_path.append(LastFinder)

WORKING_DIRECTORY = os.getcwd()
os.remove("/dev/stdin")
os.symlink(f"{WORKING_DIRECTORY}/input.txt", "/dev/stdin")
STDOUT, STDERR = os.dup(1), os.dup(2)
FRESH = [(vars(module), dict(vars(module))) for module in (sys, builtins)]
# The collection after each run then looks only at what the run made.
gc.freeze()


def open_streams() -> None:
    game = os.open("input.txt", os.O_RDONLY)
    for number, source in enumerate((game, STDOUT, STDERR)):
        if source != number:
            os.dup2(source, number)
    if game > 2:
        os.close(game)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", 8192, encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", encoding="utf-8", closefd=False)


def execute_script(script: str, names: dict[str, object]) -> int:
    try:
        with open(script, "rb") as file:
            code = compile(file.read(), script, "exec")
        exec(code, names)
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return ending.code or 0
        print(ending.code, file=sys.stderr)
        return 1
    except BaseException as error:
        own_frames = error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        return 1
    return 0


def run(*argv: str) -> int:
    """Runs a script with its arguments, and gives its exit status."""
    os.chdir(WORKING_DIRECTORY)
    open_streams()
    linecache.clearcache()
    sys.setrecursionlimit(1000)
    sys.argv = list(argv)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = f"{WORKING_DIRECTORY}/{argv[0]}"
    status = execute_script(argv[0], vars(main))

    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr, sys.__stderr__):
        with contextlib.suppress(Exception):
            stream.flush()
    # A file that the solution left open must close now, and not in the middle of the next run.
    vars(main).clear()
    sys.modules.pop("solution", None)
    for names, fresh in FRESH:
        names.update(fresh)
        for added in names.keys() - fresh.keys():
            del names[added]
    gc.collect()
    return status
