// JavaScript, run by the command's own driver. Each process is a new worker in the sandbox.
import driver from "../../../../src/bin/ddart/runner/drivers/driver.cjs?raw";
import names from "../../../../src/bin/ddart/runner/drivers/names.js?raw";
import type { HostRequest, Submission } from "../messages.ts";
import { type Condition, NoVerdict, type Runtime } from "../runtime.ts";
import { withDeepCalls } from "./deep-calls.ts";
import { asScript } from "./script.ts";

const START_TIMEOUT_MS = 30_000;

const sendRequest = (request: HostRequest, ...transfer: MessagePort[]): void =>
  postMessage(request, { transfer });

/** A worker that was started while the previous one ran. */
let spareWorker: ReturnType<Runtime["take"]> | undefined;

/** Only the page can make a frame, so it is asked to. */
const startWorker: Runtime["take"] = () => {
  const { port1: port, port2: workerPort } = new MessageChannel();
  const release = (condition: Condition): void => {
    port.postMessage(null);
    port.close();
    if (condition !== "hung") return;
    spareWorker = undefined;
    sendRequest({ kind: "closeSandbox" });
  };
  sendRequest({ kind: "spawn" }, workerPort);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NoVerdict("cannotStart")), START_TIMEOUT_MS);
    port.onmessage = (): void => {
      clearTimeout(timer);
      resolve([port, release]);
    };
  });
};

const take: Runtime["take"] = () => {
  const worker = spareWorker ?? startWorker();
  spareWorker = startWorker();
  // Its failure matters only if it is taken.
  spareWorker.catch(() => {});
  return worker;
};

export function createJavaScriptRuntime({ problem, code }: Submission): Runtime {
  const isFunction = problem === "darts";
  let script = "";
  let isDeep = false;
  return {
    async findSyntaxError() {
      const read = asScript(code);
      if ("errorMessage" in read) return read.errorMessage;
      script = read.script + (isFunction ? `\n;return ${names}` : "");
      return undefined;
    },
    getProgram: (usesDriver) => ({
      argv: usesDriver ? ["ddart_driver.cjs", "solution.js"] : ["solution.js"],
      files: { "solution.js": script, "ddart_driver.cjs": driver },
    }),
    take,
    graceMs: 0,
    repair({ ending, stderr }) {
      if (ending !== "crashed" || !/Maximum call stack size|too much recursion/.test(stderr)) return false;
      if (isDeep) throw new NoVerdict("tooDeep");
      script = withDeepCalls(script);
      isDeep = true;
      return true;
    },
  };
}
