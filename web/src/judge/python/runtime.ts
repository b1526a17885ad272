// Python, run by the command's own drivers. Loading it takes seconds, so its workers are kept.
import check from "../../../../src/bin/ddart/runner/drivers/check.py?raw";
import driver from "../../../../src/bin/ddart/runner/drivers/driver.py?raw";
import { withStallTimeout } from "../../loading.ts";
import type { Submission } from "../messages.ts";
import { type Condition, NoVerdict, type Runtime, runJob } from "../runtime.ts";
import type { LoadReport, LoadRequest } from "./worker.ts";
import PythonWorker from "./worker.ts?worker&inline";

const CHECK_SECONDS = 60;

const idleWorkers: Worker[] = [];
/** The memory of a freshly started Python, from which later workers start several times faster. */
let snapshot: Uint8Array | undefined;

function startWorker(indexURL: string, onProgress?: () => void): Promise<Worker> {
  const worker = new PythonWorker();
  worker.postMessage({ indexURL, snapshot } satisfies LoadRequest);
  const waitUntilReady = (reportProgress: () => void): Promise<Worker> =>
    new Promise((resolve, reject) => {
      worker.onerror = (event): void => reject(new Error(event.message));
      worker.onmessage = ({ data }: MessageEvent<LoadReport>): void => {
        if (data.kind === "progress") {
          reportProgress();
          onProgress?.();
        } else if (data.kind === "ready") {
          snapshot ??= data.snapshot;
          resolve(worker);
        } else reject(new Error(data.message));
      };
    });
  return withStallTimeout(waitUntilReady).catch((error: Error) => {
    worker.terminate();
    throw new NoVerdict("cannotStart", error.message);
  });
}

/** Calls `whileLoading` repeatedly if Python must first be loaded, which leaves this thread idle. */
export async function loadPythonRuntime(
  { code }: Submission,
  url: string,
  whileLoading: () => void,
): Promise<Runtime> {
  if (!snapshot) idleWorkers.push(await startWorker(url, whileLoading));
  // The file is UTF-8, whatever a `# coding: cp949` in its first two lines says.
  const lines = code.split("\n").map((line, index) => (index < 2 && /^\s*#.*coding/.test(line) ? "" : line));
  const files = { "solution.py": lines.join("\n"), "ddart_check.py": check, "ddart_driver.py": driver };
  const runtime: Runtime = {
    async findSyntaxError() {
      const job = { argv: ["ddart_check.py"], files, stdin: "", isUnbuffered: true };
      const checked = await runJob(runtime, job, CHECK_SECONDS, () => true);
      return checked?.ending === "finished" ? undefined : checked?.stderr;
    },
    getProgram: (usesDriver) => ({
      argv: usesDriver ? ["ddart_driver.py", "solution.py"] : ["solution.py"],
      files,
    }),
    async take() {
      const worker = idleWorkers.pop() ?? (await startWorker(url));
      const release = (condition: Condition): void => {
        if (condition === "idle") idleWorkers.push(worker);
        else worker.terminate();
      };
      return [worker, release];
    },
    graceMs: 2500,
    repair({ stderr }) {
      // This is the stack of C calls. Python's own limit says "maximum recursion depth".
      if (stderr.includes("RecursionError: Stack overflow")) throw new NoVerdict("tooDeep");
      const [, module] = /ModuleNotFoundError: a browser lacks '(\w+)'/.exec(stderr) ?? [];
      if (module) throw new NoVerdict("missingFeature", module);
      return false;
    },
  };
  return runtime;
}
