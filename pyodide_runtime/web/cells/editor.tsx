import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { SQLite } from "@codemirror/lang-sql";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Ref } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef } from "preact/hooks";
import { useLatest } from "../use-latest";
import "./cells.css";

export type Language = "python" | "sql" | "text";

export interface EditorHandle {
  goToLine(line: number): void;
  /** As the user's own edit, which Ctrl+Z takes back. */
  setCode(code: string): void;
}

export interface Edit {
  /** Nothing is left of the text that was there. */
  replacesAll: boolean;
  pasted: boolean;
}

interface Props {
  language: Language;
  code: string;
  label: string;
  /** Without it, the code can only be read. */
  onChange?: (code: string, edit: Edit) => void;
  /** Ctrl+Enter. It is given the code, as the last keystroke may not have reached the props yet. */
  onRun?: (code: string) => void;
  /** Marks its line until the code changes. */
  problem?: { line: number | null };
  handle?: Ref<EditorHandle>;
}

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--ds-keyword)" },
  { tag: tags.string, color: "var(--ds-string)" },
  { tag: [tags.number, tags.meta], color: "var(--ds-number)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--ds-function)" },
  { tag: tags.comment, color: "var(--ds-muted)", fontStyle: "italic" },
]);

const fromProps = Annotation.define<true>();
const undoHistory = new Compartment();
const markLine = StateEffect.define<number | null>();
const errorLine = Decoration.line({ class: "ds-error-line" });
const startOfLine = (doc: Text, line: number) => doc.line(Math.max(1, Math.min(line, doc.lines))).from;

const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line) return Decoration.set(errorLine.range(startOfLine(newDoc, line)));
    return docChanged || line === null ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

function describeEdit({ changes, startState: { doc }, transactions }: ViewUpdate): Edit {
  let left = "";
  changes.iterGaps((from, _, length) => {
    left += doc.sliceString(from, from + length);
  });
  return {
    replacesAll: !left.trim() && doc.length - left.length !== 1, // Backspace on the last character is only typing.
    pasted: transactions.some((each) => each.isUserEvent("input.paste")),
  };
}

const suggestions = new Compartment();
const suggestOnFocus = EditorView.domEventObservers({
  focus(_, editor) {
    void import("./completion").then(({ completion }) =>
      editor.dispatch({ effects: suggestions.reconfigure(completion) }),
    );
  },
});

/** A code editor. Tab moves on to the next control, unless a list of suggestions is open. */
export function Editor(props: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useLatest(props);

  useLayoutEffect(() => {
    const run = ({ state }: EditorView) => {
      latest.current.onRun?.(state.doc.toString());
      return true;
    };
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: props.code,
      extensions: [
        // Python is not wrapped, as that would hide its indentation.
        props.language === "python"
          ? [pythonLanguage, indentUnit.of("    "), suggestions.of(props.onChange ? suggestOnFocus : [])]
          : [props.language === "sql" ? SQLite.language : [], EditorView.lineWrapping],
        [
          lineNumbers(),
          undoHistory.of(history()),
          indentOnInput(),
          bracketMatching(),
          syntaxHighlighting(colours),
          markedLine,
        ],
        keymap.of([{ key: "Ctrl-Enter", run }, { key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap]),
        EditorState.readOnly.of(!props.onChange),
        EditorView.editable.of(Boolean(props.onChange)),
        EditorView.contentAttributes.of({
          "aria-label": props.label,
          autocorrect: "off",
          autocapitalize: "off",
          spellcheck: "false",
          tabindex: "0",
        }),
        EditorView.updateListener.of((update) => {
          const typed = update.docChanged && !update.transactions.some((each) => each.annotation(fromProps));
          if (typed) latest.current.onChange?.(update.state.doc.toString(), describeEdit(update));
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [props.language]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === props.code) return;
    const changes = { from: 0, to: doc.length, insert: props.code };
    // This text comes from elsewhere, such as another tab. The history starts afresh, so that Undo cannot write over it.
    view.current?.dispatch({ changes, annotations: fromProps.of(true), effects: undoHistory.reconfigure([]) });
    view.current?.dispatch({ effects: undoHistory.reconfigure(history()) });
  }, [props.code]);

  useLayoutEffect(() => view.current?.dispatch({ effects: markLine.of(props.problem?.line ?? null) }), [props.problem]);

  useImperativeHandle(props.handle ?? null, () => ({
    setCode: (insert) => view.current?.dispatch({ changes: { from: 0, to: view.current.state.doc.length, insert } }),
    goToLine(line) {
      const editor = view.current;
      editor?.dispatch({ selection: { anchor: startOfLine(editor.state.doc, line) }, scrollIntoView: true });
      editor?.focus();
    },
  }));

  return <div class="ds-editor" ref={parent} />;
}
