// As much of Node as solutions use. Touching any other part of it gives no verdict, not a false one.
import type { Job, Streams } from "../process.ts";
import { formatted } from "./format.ts";
import { Bytes, Emitter, lineReader, Stdin } from "./input.ts";

declare const NODE_MODULES: string[];

const ANSWERS = 3;

type Print = (...values: unknown[]) => void;

interface Node {
  require: ((name: string) => unknown) & { main?: object };
  process: { exitCode: number | undefined };
  console: Record<"error", Print>;
  Buffer: unknown;
}

/** A function with this body, whose errors name the file and their true lines. */
export function compile(
  body: string,
  names: string[],
  file: string,
  kind = "",
): (...values: unknown[]) => Promise<unknown> {
  // biome-ignore lint/security/noGlobalEval: running the solution is this worker's one job
  return globalThis.eval(`(${kind} function (${names}) {${body}\n})\n//# sourceURL=${file.replace("/", "")}`);
}

export function node(job: Job, streams: Streams): Node {
  const exit = (status: number, missing?: string): never => {
    streams.exit({
      status,
      isTerminated: true,
      unsupported: missing ? ["missingFeature", missing] : undefined,
    });
    throw new Error("the process has ended");
  };
  const partial = <T extends object>(name: string, members: T): T =>
    new Proxy(members, {
      get: (_, key) =>
        key in members || typeof key === "symbol" || key === "then"
          ? Reflect.get(members, key)
          : exit(1, `${name}.${key}`),
    });

  const write = (descriptor: number, data: unknown): number => {
    const text = data instanceof Uint8Array ? new TextDecoder().decode(data) : String(data);
    if (descriptor === ANSWERS) streams.answer(text);
    else if (descriptor === 2) streams.printError(withOwnFrames(text));
    // What a function prints is not its answer.
    else if (job.argv.length === 1) streams.print(text);
    return descriptor === 1 && streams.isFlooded ? exit(1) : text.length;
  };
  const printer =
    (descriptor: number): Print =>
    (...values) =>
      void write(descriptor, `${formatted(values)}\n`);
  const output = (fd: number): object =>
    partial("process.stdout", {
      fd,
      isTTY: false,
      write(data: unknown): boolean {
        if (typeof data !== "string" && !(data instanceof Uint8Array))
          throw new TypeError("write takes a string");
        return write(fd, data) >= 0;
      },
    });

  const stdin = new Stdin(job.stdin);
  const textOf = (file: unknown): string | undefined => {
    const name = String(file).replace(/^(\.?\/)+/, "");
    return ["0", "dev/stdin", "input.txt"].includes(name) ? job.stdin : job.files[name];
  };
  const fs = {
    existsSync: (file: unknown) => textOf(file) !== undefined,
    readFileSync(file: unknown, options?: string | { encoding?: string }): string | Bytes {
      const text = textOf(file);
      if (text === undefined) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
      return (typeof options === "string" ? options : options?.encoding) ? text : Bytes.of(text);
    },
    openSync: (file: unknown) => (file === "answers.txt" ? ANSWERS : exit(1, "fs.openSync")),
    writeSync: write,
  };
  const join = (...parts: string[]): string => parts.join("/");
  const process = partial("process", {
    argv: ["node", ...job.argv],
    platform: "linux",
    env: {},
    exitCode: undefined as number | undefined,
    stdin: partial("process.stdin", stdin),
    stdout: output(1),
    stderr: output(2),
    cwd: () => "/",
    exit: (status?: number): never => exit(status ?? process.exitCode ?? 0),
    nextTick: (callback: () => void) => queueMicrotask(callback),
  });
  const readline = {
    createInterface: (options: object) =>
      partial(
        "readline.Interface",
        lineReader(job.stdin, (prompt) => "output" in options && write(1, prompt)),
      ),
  };
  const modules: Record<string, object> = {
    events: Object.assign(Emitter, { EventEmitter: Emitter }),
    fs,
    os: { EOL: "\n" },
    process,
    readline,
    "readline/promises": readline,
    path: { join, resolve: join, dirname: () => "/" },
    module: { createRequire: () => require, meta: { url: "file:///solution.js", dirname: "/" } },
    util: { format: (...values: unknown[]) => formatted(values) },
    vm: {
      compileFunction: (body: string, names: string[], it: { filename: string }) =>
        compile(body, names, it.filename),
    },
  };
  const require = (asked: string): unknown => {
    const name = asked.replace(/^node:/, "");
    if (Object.hasOwn(modules, name)) return partial(name, modules[name] as object);
    if (NODE_MODULES.includes(name)) exit(1, name);
    throw new Error(`Cannot find module '${asked}'`);
  };
  const toBytes = (text: unknown, encoding?: string): Bytes =>
    typeof text === "string" && !encoding ? Bytes.of(text) : exit(1, "Buffer.from");
  const [log, error] = [printer(1), printer(2)];
  const console = partial("console", { log, info: log, debug: log, dir: log, error, warn: error });
  return { require, process, console, Buffer: partial("Buffer", { from: toBytes }) };
}

/** A stack trace without the page's frames, and with a recursion's frame once. */
function withOwnFrames(text: string): string {
  const lines = text.split("\n");
  const isKept = (line: string, index: number): boolean =>
    !/^\s+at /.test(line) || (line.includes("solution.js") && line !== lines[index - 1]);
  return lines.filter(isKept).join("\n");
}
