import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { say } from "../wording.ts";

const notice = signal<string | undefined>();

/** Says why something was not done. It stays until the next key press or click. */
export function notify(text: string | undefined): void {
  notice.value = text;
}

for (const event of ["keydown", "pointerdown"]) addEventListener(event, () => notify(undefined), true);

export function Notices(): VNode {
  return (
    <div class="notices" role="alert" aria-label={say("notices")}>
      {notice.value && <p>{notice.value}</p>}
    </div>
  );
}
