import type { Notation } from "ddart";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../wording.ts";
import { notify } from "./notice.tsx";

interface OneOfProps<T> {
  label: string;
  options: [value: T, name: string][];
  value: T;
  onChange: (value: T) => void;
}

export function OneOf<T extends string>({ label, options, value, onChange }: OneOfProps<T>): VNode {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map(([option, name]) => (
          <label key={option}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function GameField(props: Pick<OneOfProps<Notation>, "value" | "onChange">): VNode {
  const options = (["darts", "ddong"] as const).map((it): [Notation, string] => [it, say(it)]);
  return <OneOf label={say("game")} options={options} {...props} />;
}

interface NumberProps {
  label: string;
  min: number;
  max: number;
  value: number;
  onChange: (value: number) => void;
}

/** Reports the page's first invalid number field, and returns `false` if there is one. */
export function validateFields(): boolean {
  const field = document.querySelector<HTMLInputElement>("input[type=number]:invalid");
  field?.focus();
  return field?.checkValidity() ?? true;
}

/** An integer input. Invalid text stays in it and is not passed to `onChange`; see `validateFields`. */
export function NumberField({ label, min, max, value, onChange }: NumberProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  // The input is uncontrolled, so that a render does not replace invalid text with `value`.
  useLayoutEffect(() => {
    if (input.current && input.current.valueAsNumber !== value) input.current.valueAsNumber = value;
  }, [value]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={input}
        type="number"
        required
        min={min}
        max={max}
        onInput={({ currentTarget: field }) => field.validity.valid && onChange(field.valueAsNumber)}
        onBlur={(event) => event.currentTarget.checkValidity()}
        onInvalid={() => notify(say("outOfRange")(label, min, max))}
      />
    </label>
  );
}

/** For an input that holds notation, which a phone must not correct. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;
