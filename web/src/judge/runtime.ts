// Running jobs in workers, against the clock.
import type { Run } from "ddart";
import type { UnsupportedReason } from "./messages.ts";
import type { Job, Report } from "./process.ts";

export class NoVerdict extends Error {
  why: UnsupportedReason;

  constructor(why: UnsupportedReason, detail = "") {
    super(detail);
    this.why = why;
  }
}

/** A worker, or a port to one. */
export interface Channel {
  postMessage(job: Job): void;
  onmessage: ((event: MessageEvent<Report>) => void) | null;
}

/** `hung` is a worker that did not end its job, and may have crashed. */
export type Condition = "idle" | "terminated" | "hung";

/** A solution in one language. */
export interface Runtime {
  /** Returns the message of the solution's syntax error, if it has one. */
  findSyntaxError(): Promise<string | undefined>;
  /** The script to run, which is the solution or its driver, its arguments, and the files that it needs. */
  getProgram(usesDriver: boolean): Pick<Job, "argv" | "files">;
  /** A worker that is ready for a job, and the way to give it back. */
  take(): Promise<[worker: Channel, release: (condition: Condition) => void]>;
  /** How long to wait for a job that is cancelled, since its worker is slow to replace. */
  graceMs: number;
  /** Looks at a run that crashed, and says whether the browser caused it and a rerun will avoid that. */
  repair(run: Run): boolean;
}

/** Takes lines of answers, and returns `false` to cancel the job. */
export type Listener = (answers: string) => boolean;

/** Runs `job`. Each answer restarts the timeout. Returns `undefined` if `listener` cancelled the job. */
export async function runJob(
  runtime: Runtime,
  job: Job,
  seconds: number,
  listener: Listener,
): Promise<Run | undefined> {
  const [worker, release] = await runtime.take();
  const started = performance.now();
  return new Promise((resolve, reject) => {
    let isActive = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const finish = (result: Omit<Run, "seconds">, condition: Condition): void => {
      clearTimeout(timer);
      worker.onmessage = null;
      release(condition);
      resolve(isActive ? { ...result, seconds: (performance.now() - started) / 1000 } : undefined);
    };
    const wait = (ms: number): void => {
      clearTimeout(timer);
      timer = setTimeout(
        () => finish({ got: "", stderr: "", ending: "timedOut" }, isActive ? "hung" : "terminated"),
        ms,
      );
    };
    worker.onmessage = ({ data }: MessageEvent<Report>): void => {
      if ("exit" in data) {
        const { status, stdout, stderr, isFlooded, isTerminated, unsupported } = data.exit;
        if (unsupported && isActive) reject(new NoVerdict(...unsupported));
        finish(
          { got: stdout, stderr, ending: isFlooded ? "flooded" : status ? "crashed" : "finished" },
          isTerminated ? "terminated" : "idle",
        );
      } else if (isActive) {
        isActive = listener(data.answers);
        wait(isActive ? seconds * 1000 : runtime.graceMs);
      }
    };
    worker.postMessage(job);
    wait(seconds * 1000);
  });
}
