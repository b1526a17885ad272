// The page's side of judging. It outlives the view, so a visitor can look elsewhere and come back.
import { signal } from "@preact/signals";
import { library } from "../library.ts";
import { newSeed } from "../state/work.ts";
import { closeSandbox, spawn } from "./javascript/sandbox.ts";
import type { HostRequest, Request, Status, Submission } from "./messages.ts";
import workerUrl from "./search.worker.ts?worker&url";

export const judging = signal<{ submission: Submission; status: Status } | undefined>();

/** It is kept between solutions, and Python with it. */
let worker: Worker | undefined;

function start(): Worker {
  // Only a worker made from a blob is bound by the page's content security policy.
  const script = `import ${JSON.stringify(new URL(workerUrl, location.href))}`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
}

function end(status: Status): void {
  worker?.terminate();
  worker = undefined;
  closeSandbox();
  if (judging.value) judging.value = { ...judging.value, status };
}

export async function judge(submission: Submission): Promise<void> {
  judging.value = { submission, status: { kind: "searching", share: 0 } };
  worker ??= start();
  const fail = ({ message = "" }: Partial<Error>): void =>
    end({ kind: "noVerdict", why: "cannotStart", detail: message });
  worker.onerror = fail;
  worker.onmessage = ({ data, ports: [port] }: MessageEvent<Status | HostRequest>): void => {
    if (data.kind === "spawn") spawn(port as MessagePort).catch(fail);
    else if (data.kind === "closeSandbox") closeSandbox();
    else if (data.kind === "noVerdict") end(data);
    else judging.value = { submission, status: data };
  };
  const pythonUrl = new URL("python/", location.href).href;
  const request: Request = { submission, library: await library, pythonUrl, seed: newSeed() };
  worker?.postMessage(request);
}

/** Ending the search's worker ends Python's too. */
export const stop = (): void => end({ kind: "stopped" });
