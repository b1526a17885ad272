import type { ButtonHTMLAttributes, VNode } from "preact";

/** A button that submits no form, and whose content is the text `label`. */
export function Button({ label, ...attributes }: ButtonHTMLAttributes & { label: string }): VNode {
  return (
    <button type="button" {...attributes}>
      {label}
    </button>
  );
}
