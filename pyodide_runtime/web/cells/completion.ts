// Suggests Airflow's modules, names, arguments and trigger rules. An editor loads this when it first gets the focus.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  completionKeymap,
  completionStatus,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { type EditorView, keymap, tooltips } from "@codemirror/view";
import names from "airflow-names";
import { lookUp } from "../scenario-parts";

export interface AirflowNames {
  modules: string[];
  exports: Record<string, string[]>;
  /** The arguments that every task takes. */
  common: string[];
  /** The further arguments of each operator, and of each decorator such as `task.branch`. */
  tasks: Record<string, string[]>;
  /** The arguments of DAGs and task groups. */
  others: Record<string, string[]>;
  rules: string[];
}

// One that is still open runs to the end of the text.
const STRING_OR_COMMENT = /("""|''')[\s\S]*?(?:\1|$)|(["'])(?:\\.|(?!\2).)*(?:\2|$)|#.*\n?/g;
const LOOK_BACK = 20_000;

const plain = (labels: string[] = []): Completion[] => labels.map((label) => ({ label }));

/** The name before the innermost bracket that is still open, if that is a round one, and the text since. */
function openCall(code: string): { callee: string; given: string } | undefined {
  for (let at = code.length - 1, depth = 0; at >= 0; at--) {
    if (")]}".includes(code.charAt(at))) depth++;
    else if ("([{".includes(code.charAt(at)) && depth-- === 0) {
      const callee = code.slice(Math.max(0, at - 80), at).match(/[\w.]+$/)?.[0];
      return callee && code[at] === "(" ? { callee, given: code.slice(at) } : undefined;
    }
  }
  return undefined;
}

function argumentsOf({ callee, given }: { callee: string; given: string }): Completion[] {
  const own = callee.endsWith(".override") ? [] : lookUp(names.tasks, callee.replace(/\.partial$/, ""));
  const all = own ? [...own, ...names.common] : (lookUp(names.others, callee) ?? []);
  return all
    .filter((name) => !new RegExp(`[(,]\\s*${name}\\s*=`).test(given))
    .map((name) => ({ label: name, apply: `${name}=`, boost: name === "task_id" || own?.includes(name) ? 1 : 0 }));
}

/** `before` ends where the word at the cursor begins. */
function optionsAfter(before: string): Completion[] {
  if (/\btrigger_rule["']?\s*[=:]\s*["']$/.test(before.slice(-80))) return plain(names.rules);
  const code = before.replace(STRING_OR_COMMENT, (text) => (/^#.*\n/.test(text) ? "\n" : "_"));
  if (code.endsWith("TriggerRule.")) return plain(names.rules.map((rule) => rule.toUpperCase()));
  if (code.endsWith("@task.")) return plain(Object.keys(names.tasks).flatMap((name) => name.split(".").slice(1)));
  const module = code.match(/\bfrom +([\w.]+) +import +(?:\([\w\s,]*|[\w ,]*)$/)?.[1];
  if (module) return code.endsWith(" as ") ? [] : plain(lookUp(names.exports, module));
  const call = /[(,]$/.test(code.trimEnd()) && openCall(code);
  return call ? argumentsOf(call) : [];
}

function suggest(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const line = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  const path = line.match(/^\s*(?:from|import) +(air[\w.]*|)$/)?.[1];
  if (path || (path === "" && explicit)) {
    const options = names.modules.map((label) => ({ label, boost: label === "airflow.sdk" ? 99 : 0 }));
    return { from: pos - path.length, options };
  }
  const from = context.matchBefore(/\w+/)?.from ?? pos;
  // After a comma or a bracket, the next key may well be an arrow or Tab.
  if (from === pos && !explicit && !/[."']$/.test(line)) return null;
  const options = optionsAfter(state.sliceDoc(Math.max(0, from - LOOK_BACK), from));
  return options.length > 0 ? { from, options, validFor: /^\w+$/ } : null;
}

/** With no list open this does nothing, and Tab moves on to the next control. */
function acceptFirst(view: EditorView): boolean {
  if (completionStatus(view.state) !== "active") return false;
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/** CodeMirror's own would also take the key just after typing, while no list is open yet. */
const closeOpenList = (view: EditorView) => completionStatus(view.state) === "active" && closeCompletion(view);
const keys = completionKeymap.map((each) => (each.key === "Escape" ? { ...each, run: closeOpenList } : each));

export const completion = [
  // Nothing is selected until an arrow key is pressed, so Enter still starts a new line.
  autocompletion({ override: [suggest], selectOnOpen: false, icons: false, interactionDelay: 0, defaultKeymap: false }),
  Prec.highest(keymap.of(keys)),
  keymap.of([{ key: "Tab", run: acceptFirst }]),
  tooltips({ parent: document.body }), // A card would clip the list, and the toolbar would cover it.
];
