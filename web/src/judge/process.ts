// A worker stands for a process. This is what it is given, and what it says.
import type { UnsupportedReason } from "./messages.ts";

/** One run of a script. */
export interface Job {
  /** The script, then its arguments. */
  argv: string[];
  files: Record<string, string>;
  stdin: string;
  /** Whether to send each answer at once, so that a hang is pinned on its game. */
  isUnbuffered: boolean;
}

export interface Exit {
  status: number;
  stdout: string;
  stderr: string;
  isFlooded: boolean;
  /** Whether the worker can take no other job. */
  isTerminated: boolean;
  unsupported?: [why: UnsupportedReason, detail: string];
}

/** `answers` are whole lines that a driver wrote to `answers.txt`. */
export type Report = { answers: string } | { exit: Exit };

/** The most answers that a hang can lose. */
export const MAX_BUFFERED_ANSWERS = 1024;
const FLUSH_MS = 100;
const MAX_OUTPUT_LENGTH = 1 << 20;
const KEPT_STDERR_LENGTH = 1 << 14;

const report: (report: Report) => void = self.postMessage.bind(self);
const now = Date.now;

/** A job's output, as the worker that runs it collects it. */
export class Streams {
  #stdout = "";
  #stderr = "";
  #answers: string[] = [];
  #flushed = 0;
  #isUnbuffered: boolean;
  #hasExited = false;

  constructor(job: Job) {
    this.#isUnbuffered = job.isUnbuffered;
  }

  get isFlooded(): boolean {
    return this.#stdout.length > MAX_OUTPUT_LENGTH;
  }

  print(text: string): void {
    if (!this.isFlooded) this.#stdout += text;
  }

  printError(text: string): void {
    this.#stderr += text;
    if (this.#stderr.length > 2 * KEPT_STDERR_LENGTH) this.#stderr = this.#stderr.slice(-KEPT_STDERR_LENGTH);
  }

  answer(line: string): void {
    const count = this.#answers.push(line);
    if (this.#isUnbuffered || count === MAX_BUFFERED_ANSWERS || now() - this.#flushed > FLUSH_MS)
      this.#flush();
  }

  /** Only the first call counts. */
  exit(ending: Pick<Exit, "status" | "isTerminated" | "unsupported">): void {
    if (this.#hasExited) return;
    this.#flush();
    this.#hasExited = true;
    const stdout = this.#stdout.slice(0, MAX_OUTPUT_LENGTH);
    report({ exit: { ...ending, stdout, stderr: this.#stderr, isFlooded: this.isFlooded } });
  }

  #flush(): void {
    if (this.#answers.length > 0 && !this.#hasExited) report({ answers: this.#answers.join("") });
    this.#answers = [];
    this.#flushed = now();
  }
}
