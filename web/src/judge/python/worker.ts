// Is told where Python is and loads it, then runs one job after another.
import type { loadPyodide, PyodideAPI } from "pyodide";
import { fetchBytes } from "../../loading.ts";
import { type Job, Streams } from "../process.ts";
import host from "./host.py?raw";

/** Set by the build. */
declare const PYTHON_FILE_SIZES: Record<string, number>;

const WORKING_DIRECTORY = "/home/pyodide";

/** The first message to the worker. */
export interface LoadRequest {
  indexURL: string;
  snapshot?: Uint8Array;
}

/** The messages that the worker sends until it can take jobs. */
export type LoadReport =
  { kind: "progress" } | { kind: "ready"; snapshot?: Uint8Array } | { kind: "failed"; message: string };

const report = (message: LoadReport): void => postMessage(message);

/**
 * Pyodide only logs a failure to download or instantiate its files, and then waits for ever. It also
 * needs the right MIME type. So the large files are downloaded and checked first, and served from memory.
 */
async function startPyodide({ indexURL, snapshot }: LoadRequest): Promise<PyodideAPI> {
  const download = async (name: string): Promise<[url: string, body: ArrayBuffer]> => {
    const body = await fetchBytes(indexURL + name, () => report({ kind: "progress" }));
    if (body.byteLength !== PYTHON_FILE_SIZES[name]) {
      throw new Error(`${name} has ${body.byteLength} bytes, expected ${PYTHON_FILE_SIZES[name]}`);
    }
    return [indexURL + name, body];
  };
  const [files, [loader, compiled]] = await Promise.all([
    Promise.all(["pyodide.asm.wasm", "python_stdlib.zip"].map(download)),
    Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(/* @vite-ignore */ indexURL + name))),
  ]);
  const [bodies, networkFetch] = [new Map(files), fetch];
  self.fetch = async (url, options) => {
    const body = bodies.get(String(url));
    return body
      ? new Response(body, { headers: { "Content-Type": "application/wasm" } })
      : networkFetch(url, options);
  };
  try {
    return await (loader.loadPyodide as typeof loadPyodide)({
      indexURL,
      createPyodideModule: compiled.default,
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    });
  } finally {
    self.fetch = networkFetch;
  }
}

function createJobRunner(pyodide: PyodideAPI): (job: Job) => void {
  let streams: Streams;
  const device = (take: (text: string) => void): { write: (bytes: Uint8Array) => number } => {
    const decoder = new TextDecoder();
    return {
      write(bytes): number {
        take(decoder.decode(bytes, { stream: true }));
        return bytes.length;
      },
    };
  };
  const print = (text: string): void => {
    // The solution sees an error, which ends it without costing the worker.
    if (streams.isFlooded) throw new pyodide.FS.ErrnoError(pyodide.ERRNO_CODES.EPIPE as number);
    streams.print(text);
  };
  pyodide.setStdout(device(print));
  pyodide.setStderr(device((text) => streams.printError(text)));
  const answers = device((line) => streams.answer(line));
  const number = pyodide.FS.makedev(100, 0);
  pyodide.FS.registerDevice(number, {
    write: (_: unknown, heap: Uint8Array, at: number, length: number) =>
      answers.write(heap.subarray(at, at + length)),
  } as never);
  pyodide.FS.mkdev(`${WORKING_DIRECTORY}/answers.txt`, 0o666, number);
  const names = pyodide.toPy({});
  pyodide.runPython(host, { globals: names, filename: "<host>" });
  names.get("LastFinder").known.update(Object.values(pyodide.lockfile.packages).flatMap((it) => it.imports));
  const runScript = names.get("run");

  return (job) => {
    streams = new Streams(job);
    for (const [name, text] of Object.entries({ ...job.files, "input.txt": job.stdin })) {
      pyodide.FS.writeFile(`${WORKING_DIRECTORY}/${name}`, text);
    }
    try {
      streams.exit({ status: runScript(...job.argv), isTerminated: false });
    } catch (error) {
      streams.printError(String(error));
      streams.exit({
        status: 1,
        isTerminated: true,
        unsupported: error instanceof RangeError ? ["tooDeep", ""] : undefined,
      });
    }
  };
}

self.onmessage = async ({ data: request }: MessageEvent<LoadRequest>): Promise<void> => {
  try {
    const pyodide = await startPyodide(request);
    const snapshot = request.snapshot ? undefined : pyodide.makeMemorySnapshot();
    const runJob = createJobRunner(pyodide);
    self.onmessage = ({ data: job }: MessageEvent<Job>): void => runJob(job);
    report({ kind: "ready", snapshot });
  } catch (error) {
    report({ kind: "failed", message: (error as Error).message ?? String(error) });
  }
};
