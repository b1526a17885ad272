// Runs one job as Node would, and says when it has ended.
import { type Job, Streams } from "../process.ts";
import { $deep } from "./call-stack.ts";
import { compile, node } from "./node.ts";

const nextTask = (
  (timeout) => (): Promise<void> =>
    new Promise((resolve) => timeout(resolve))
)(setTimeout);

/** Node ends when no timer is left, so these count the ones that are. */
function countedTimers(waiting: Set<unknown>): object {
  const { setTimeout: once, setInterval: often, clearTimeout: clear } = self;
  const start = (callback: (...values: unknown[]) => void, ms = 0, ...values: unknown[]): unknown => {
    const timer = once(() => waiting.delete(timer) && callback(...values), ms);
    waiting.add(timer);
    return timer;
  };
  const cancel = (timer: number): void => {
    waiting.delete(timer);
    clear(timer);
  };
  return {
    setTimeout: start,
    setImmediate: (callback: () => void, ...values: unknown[]) => start(callback, 0, ...values),
    setInterval(...values: Parameters<typeof often>): unknown {
      const timer = often(...values);
      waiting.add(timer);
      return timer;
    },
    clearTimeout: cancel,
    clearInterval: cancel,
    clearImmediate: cancel,
  };
}

/** A solution may assign to an undeclared `location` or `name`, which in a worker is read-only or a string. */
function shadowWorkerAccessors(): void {
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (get && !["crypto", "navigator", "performance"].includes(name)) {
        Object.defineProperty(globalThis, name, { value: undefined, writable: true, configurable: true });
      }
    }
  }
}

addEventListener(
  "message",
  async ({ data: job }: MessageEvent<Job>) => {
    const streams = new Streams(job);
    const waiting = new Set<unknown>();
    Object.assign(self, countedTimers(waiting));
    const { require, ...globals } = node(job, streams);
    const { process, console } = globals;
    Object.assign(self, globals, { global: self, $deep });

    const crash = (error: unknown): void => {
      console.error(error instanceof Error ? error : `Uncaught ${String(error)}`);
      streams.exit({ status: 1, isTerminated: true });
    };
    for (const type of ["error", "unhandledrejection"]) {
      addEventListener(type, (event) => {
        event.preventDefault();
        crash(event instanceof ErrorEvent ? event.error : (event as PromiseRejectionEvent).reason);
      });
    }

    shadowWorkerAccessors();
    const [filename = ""] = job.argv;
    const module = { exports: {} };
    require.main = module;
    const scope = { require, module, exports: module.exports, __filename: `/${filename}`, __dirname: "/" };
    compile(
      job.files[filename] ?? "",
      Object.keys(scope),
      filename,
      "async",
    )(...Object.values(scope)).catch(crash);
    do await nextTask();
    while (waiting.size > 0);
    // A promise that nothing handles is reported in a task of its own.
    await nextTask();
    streams.exit({ status: process.exitCode ?? 0, isTerminated: true });
  },
  { once: true },
);
