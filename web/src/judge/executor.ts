// Runs each process that the library's search asks for, and tells it what came back.
import type { Judgement, Run, Search, Task } from "ddart";
import { MAX_BUFFERED_ANSWERS } from "./process.ts";
import { type Runtime, runJob } from "./runtime.ts";

/** A larger batch has its answers buffered, so a hang may lose the last few. */
const MAX_UNBUFFERED_GAMES = 2 * MAX_BUFFERED_ANSWERS;
/** A game with a longer input is slow enough to be worth a second core. */
const MIN_PARALLEL_INPUT_LENGTH = 500_000;
const MAX_PARALLEL_RUNS = 2;
const PROGRESS_INTERVAL_MS = 100;

const isLong = (stdin = ""): boolean => stdin.length > MIN_PARALLEL_INPUT_LENGTH;

/** Runs `search` to its end, and passes its progress, from 0 to 1, to `reportProgress`. */
export async function runSearch(
  runtime: Runtime,
  search: Search,
  timeoutSeconds: number,
  reportProgress: (share: number) => void,
): Promise<Judgement> {
  const startTime = performance.now();
  const getTime = (): number => (performance.now() - startTime) / 1000;
  const runTask = ({ list, stdin, gameCount }: Task): Promise<Run | undefined> => {
    const { argv, files } = runtime.getProgram(list !== undefined);
    const isUnbuffered = gameCount <= MAX_UNBUFFERED_GAMES;
    const job = { argv, files: { ...files, "games.txt": list ?? "" }, stdin, isUnbuffered };
    return runJob(runtime, job, timeoutSeconds, (lines) => search.tellLines(lines, getTime()));
  };
  /** Returns whether the games that follow are still due. After a repair, the search repeats this one. */
  const recordExit = (exit: Run | undefined, isBuffered = false): boolean =>
    !!exit &&
    !runtime.repair(exit) &&
    search.tellExit(exit, isBuffered && exit.ending === "timedOut", getTime());

  /** Runs the next long games in parallel, and records them in order. Returns `false` after a timeout. */
  async function runLongGames(): Promise<boolean> {
    const runs: Promise<Run | undefined>[] = [];
    let isCancelled = false;
    const startNextRun = (): void => {
      const stdin = isCancelled ? undefined : search.peekInput(runs.length);
      if (!stdin || !isLong(stdin)) return;
      const run = runTask({ list: undefined, stdin, gameCount: 1 });
      runs.push(run);
      run.then(
        (exit) => exit?.ending === "finished" && startNextRun(),
        () => {},
      );
    };
    for (let count = 0; count < MAX_PARALLEL_RUNS; count++) startNextRun();
    try {
      while (runs.length > 0) {
        const exit = await runs[0];
        // Parallel runs slow each other down, so this game must be repeated alone.
        if (exit?.ending === "timedOut") return false;
        runs.shift();
        if (!recordExit(exit)) break;
      }
      return true;
    } finally {
      isCancelled = true;
      await Promise.allSettled(runs);
    }
  }

  const ticker = setInterval(() => reportProgress(search.progress(getTime())), PROGRESS_INTERVAL_MS);
  let isParallel = navigator.hardwareConcurrency > 1;
  try {
    for (let task = search.nextTask(getTime()); task; task = search.nextTask(getTime())) {
      if (isParallel && task.list === undefined && isLong(task.stdin)) isParallel = await runLongGames();
      else recordExit(await runTask(task), task.gameCount > MAX_UNBUFFERED_GAMES);
    }
  } finally {
    clearInterval(ticker);
  }
  return search.judgement();
}
