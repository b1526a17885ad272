import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  invertedEffects,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { drawSelection, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { showBackups } from "../parts/Backups.tsx";
import { Button } from "../parts/Button.tsx";
import { notify } from "../parts/notice.tsx";
import { MAX_TEXT_LENGTH, type TextSource } from "../state/work.ts";
import { say } from "../wording.ts";
import { keepClicksDuringComposition } from "./composition.ts";

export interface Edit {
  text: string;
  cursor: number;
  source: TextSource;
  /** Whether the whole previous text was selected, and is overwritten. */
  isReplacement: boolean;
}

interface Props {
  /** An editor that is opened again under this name has its history back. It is read once. */
  name: string;
  label: string;
  placeholder: string;
  /** As it was stored. The editor shows it without a byte order mark, and with plain line ends. */
  text: string;
  cursor?: number;
  /** It is in the undo history, so that undoing Open also restores the file name. */
  source?: TextSource;
  /** These are read once. */
  extensions: Extension;
  view: RefObject<EditorView | null>;
  onEdit: (edit: Edit) => void;
  onMove?: (cursor: number) => void;
}

const fromOutside = Annotation.define<true>();
const labels = new Compartment();
const histories = new Map<string, { text: string; history: unknown }>();

const setSource = StateEffect.define<TextSource>();
const sourceField = StateField.define<TextSource>({
  create: () => undefined,
  update(source, { effects }): TextSource {
    const effect = effects.findLast((effect) => effect.is(setSource));
    return effect ? effect.value : source;
  },
});

function isRefused(length: number): boolean {
  if (length > MAX_TEXT_LENGTH) notify(say("tooLarge"));
  return length > MAX_TEXT_LENGTH;
}

const BASICS: Extension = [
  lineNumbers(),
  history(),
  invertedEffects.of(({ effects, startState }) =>
    effects.some((effect) => effect.is(setSource)) ? [setSource.of(startState.field(sourceField))] : [],
  ),
  drawSelection(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  keepClicksDuringComposition,
  EditorState.transactionFilter.of((it) => (isRefused(it.newDoc.length) ? [] : it)),
  // This is sooner than the filter, which comes after the text is cut into lines.
  EditorView.domEventHandlers({ paste: (it) => isRefused(it.clipboardData?.getData("text").length ?? 0) }),
];

export function Editor(props: Props): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const { view } = props;
  const latest = useRef(props);
  latest.current = props;
  const held = useRef(props.text);
  const createDocument = () => EditorState.create().toText(props.text.replace(/^\uFEFF/, ""));

  useLayoutEffect(() => {
    const report = EditorView.updateListener.of(
      ({ docChanged, selectionSet, startState, state, transactions }) => {
        const [cursor, source] = [state.selection.main.head, state.field(sourceField)];
        const isChanged = docChanged || source !== startState.field(sourceField);
        if (isChanged && !transactions.some((transaction) => transaction.annotation(fromOutside))) {
          held.current = state.doc.toString();
          const { from, to } = startState.selection.main;
          const isReplacement = docChanged && to - from === startState.doc.length;
          latest.current.onEdit({ text: held.current, cursor, source, isReplacement });
        } else if (docChanged || selectionSet) {
          latest.current.onMove?.(cursor);
        }
      },
    );
    const doc = createDocument();
    const past = histories.get(props.name);
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc,
      selection: { anchor: Math.min(props.cursor ?? 0, doc.length) },
      extensions: [
        props.extensions,
        BASICS,
        sourceField.init(() => props.source),
        report,
        labels.of([]),
        past?.text === props.text ? historyField.init(() => past.history) : [],
      ],
    });
    view.current = editor;
    return () => {
      histories.set(props.name, { text: held.current, history: editor.state.field(historyField) });
      editor.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    const attributes = EditorView.contentAttributes.of({ "aria-label": props.label, tabindex: "0" });
    view.current?.dispatch({ effects: labels.reconfigure([attributes, placeholder(props.placeholder)]) });
  }, [props.label, props.placeholder]);

  useLayoutEffect(() => {
    const state = view.current?.state;
    if (!state) return;
    const insert = held.current === props.text ? state.doc : createDocument();
    held.current = props.text;
    const isNewText = !insert.eq(state.doc);
    if (!isNewText && JSON.stringify(props.source) === JSON.stringify(state.field(sourceField))) return;
    view.current?.dispatch({
      ...(isNewText && {
        changes: { from: 0, to: state.doc.length, insert },
        selection: { anchor: Math.min(props.cursor ?? 0, insert.length) },
        scrollIntoView: true,
      }),
      effects: setSource.of(props.source),
      annotations: [fromOutside.of(true), isolateHistory.of("full")],
    });
  }, [props.text, props.source]);

  return <div class="editor" ref={parent} />;
}

/** The undo history ends at a reload. The backups do not, so the button then offers those. */
export function UndoButton({ view }: { view: RefObject<EditorView | null> }): VNode {
  const undoLastEdit = (): void => {
    if (view.current && !undo(view.current) && !showBackups()) notify(say("nothingToUndo"));
  };
  return <Button label={say("undo")} onClick={undoLastEdit} />;
}
