// Asks one question of every DAG file of a folder, a file per request, so that none can stop the others.

import { useEffect, useRef, useState } from "preact/hooks";
import type { FolderRequest, ReportLine } from "../protocol";
import { request } from "../runtime/client";
import { useLatest } from "../use-latest";
import type { Folder } from "./folder";

export type Question = FolderRequest["question"];

export interface Report {
  question: Question;
  /** What `inputsOf` gave when it was asked. */
  askedOf: string;
  running: boolean;
  done: number;
  total: number;
  lines: ReportLine[];
  summary?: string;
  unseen?: string;
  error?: string;
}

/** All that a report depends on. */
export const inputsOf = ({ revision, choices }: Folder) => JSON.stringify([revision, choices.settings]);

/** `onLines` hears of each file's lines as they come. */
export function useReport(folder: Folder, onLines: (lines: ReportLine[]) => void) {
  const [report, setReport] = useState<Report>();
  const [roots, setRoots] = useState<string[]>([]);
  const current = useRef<AbortController>(null);
  const latest = useLatest(onLines);

  // The request under way is left to end, as stopping it would restart Python.
  const drop = () => {
    current.current = null;
  };
  useEffect(() => drop, []);

  async function ask(question: Question) {
    const mine = new AbortController();
    current.current = mine;
    const { signal } = mine;
    const scenario = folder.choices.settings;
    let state: Report = { question, askedOf: inputsOf(folder), running: true, done: 0, total: 0, lines: [] };
    const show = (changes: Partial<Report>) => {
      state = { ...state, ...changes };
      setReport(state);
    };
    show({});
    folder.mount();
    const found = await request("folder", { question, root: folder.choices.root, scenario }, { signal });
    if (current.current !== mine) return;
    setRoots((known) => found.roots ?? known);
    if (found.root !== undefined) folder.choose({ root: found.root });
    if (found.error) return show({ running: false, error: found.error.message });
    show({ total: found.files.length });
    for (const file of found.files) {
      const reply = await request("folder_file", { question, folder: folder.placeOf(file), scenario }, { signal });
      if (current.current !== mine) return;
      if (signal.aborted) break;
      const lines = reply.error ? [{ file, error: reply.error.message }] : reply.lines;
      show({ done: state.done + 1, lines: [...state.lines, ...lines] });
      latest.current(lines);
    }
    const joined = await request("folder_report", { lines: state.lines.map((line) => ({ ...line })) });
    if (current.current === mine) show({ ...joined, error: joined.error?.message, running: false });
  }

  return { report, roots, ask, stop: () => current.current?.abort() };
}
