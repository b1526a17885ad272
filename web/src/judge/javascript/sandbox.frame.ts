// Runs in the sandbox. For each port that it is sent, it starts a worker and joins the two.
let url: string | undefined;

addEventListener("message", ({ data: source, ports: [port], source: sender }: MessageEvent<string>) => {
  if (sender !== parent || !port) return;
  // The bundle's own names must not be globals, which a solution could overwrite.
  url ??= URL.createObjectURL(
    new Blob([`(() => { "use strict"; ${source}\n})()`], { type: "text/javascript" }),
  );
  const worker = new Worker(url);
  worker.onmessage = ({ data }): void => port.postMessage(data);
  worker.onerror = (event): void => event.preventDefault();
  port.onmessage = ({ data: job }): void => {
    if (job) worker.postMessage(job);
    else worker.terminate();
  };
  port.postMessage("ready");
});
