// The frame that JavaScript solutions run in. It has no origin, and a browser that isolates such a
// frame loses only the frame when a solution takes all the memory.
import frameUrl from "./sandbox.frame.ts?worker&url";
import workerUrl from "./worker.ts?worker&url";

let sandbox: Promise<{ frame: HTMLIFrameElement; source: string }> | undefined;

async function open(): Promise<{ frame: HTMLIFrameElement; source: string }> {
  const response = await fetch(workerUrl);
  if (!response.ok) throw new Error(response.url);
  const source = await response.text();
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  // Chromium lowers the priority of a hidden frame's process, so this one is only transparent.
  frame.style.cssText = "position: fixed; top: 0; width: 1px; height: 1px; border: 0; opacity: 0";
  frame.inert = true;
  frame.ariaHidden = "true";
  const script = document.createElement("script");
  script.src = new URL(frameUrl, location.href).href;
  frame.srcdoc = script.outerHTML;
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  return { frame, source };
}

/** Starts a worker in the frame, which talks through the port. */
export async function spawn(port: MessagePort): Promise<void> {
  sandbox ??= open();
  const { frame, source } = await sandbox;
  frame.contentWindow?.postMessage(source, "*", [port]);
}

/** Ends every worker in it. The next one gets a new frame. */
export function closeSandbox(): void {
  sandbox?.then(
    ({ frame }) => frame.remove(),
    () => {},
  );
  sandbox = undefined;
}
