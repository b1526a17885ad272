import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../wording.ts";
import { Button } from "./Button.tsx";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose} closedby="any">
      <div class="bar">
        <h2>{title}</h2>
        <Button label={say("close")} onClick={() => dialog.current?.close()} />
      </div>
      <div class="prose">{children}</div>
    </dialog>
  );
}
