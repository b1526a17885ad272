// Files in and out.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MAX_TEXT_LENGTH } from "../state/work.ts";
import { say } from "../wording.ts";
import { Button } from "./Button.tsx";
import { notify } from "./notice.tsx";

/** UTF-8, or UTF-16 by its byte order mark, which is kept. */
export function decoded(bytes: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A button that opens a file. While it is shown, so does dropping one anywhere on the page. */
export function OpenFile({ onOpen }: { onOpen: (bytes: Uint8Array, name: string) => void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const open = async ([file, second]: File[]): Promise<void> => {
    if (!file) return;
    if (second) return notify(say("oneFile"));
    if (file.size > MAX_TEXT_LENGTH) return notify(say("tooLarge"));
    const bytes = await file.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => undefined,
    );
    if (!bytes) return notify(say("unreadableFile"));
    // Git's test for a binary file: no text has a NUL.
    if (decoded(bytes).includes("\0")) return notify(say("notText")(file.name));
    onOpen(bytes, file.name);
  };
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type === "drop") void open([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "drop"] as const) {
      addEventListener(type, take, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  });
  const choose = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    void open([...(currentTarget.files ?? [])]);
    // The same file may be chosen again.
    currentTarget.value = "";
  };
  return (
    <>
      <Button label={say("open")} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={choose} />
    </>
  );
}
