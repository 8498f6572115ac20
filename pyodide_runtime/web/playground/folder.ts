// A folder of the reader's own, and how it is kept in IndexedDB.
// Its files are written once. Each edit has a key of its own, so that a key press saves one file and not all.

import { createStore, delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import type { FolderFile, Scenario } from "../protocol";
import { mount } from "../runtime/client";
import type { Files } from "../runtime/cpython";
import { decodeSource } from "./work";

/** What the reader has chosen in a folder. Paths are from its top, unless they say otherwise. */
interface Choices {
  /** The DAGs folder. */
  root?: string;
  /** The DAG file that is played, from the root. */
  played?: string;
  /** The file in the editor. */
  shown?: string;
  /** The version and the Variables, which hold for every file. */
  settings: Scenario;
  /** The rest of each file's scenario. */
  scenarios: Record<string, Scenario>;
}

export interface Label {
  id: string;
  name: string;
  /** When it was opened first, in milliseconds since 1970. */
  at: number;
}

const database = createStore("dagschool-folders", "version-1");
const keysUnder = async (prefix: string) => (await keys<string>(database)).filter((key) => key.startsWith(prefix));

/** The latest first. */
export async function savedFolders(): Promise<Label[]> {
  const labels = await getMany<Label>(await keysUnder("label/"), database);
  return labels.filter((label) => label !== undefined).sort((a, b) => b.at - a.at);
}

export async function deleteFolder({ id }: Label): Promise<void> {
  await delMany([`label/${id}`, ...(await keysUnder(`${id}/`))], database);
}

export class Folder {
  readonly paths: string[];
  /** Counts the edits. */
  revision = 0;
  /** Called after a change that was not made through this page's own calls, or that could not be saved. */
  onChange = () => {};
  /** The keys that the browser has refused to save. */
  private readonly refused = new Set<string>();
  /** Tells other tabs of each edit, so that none writes an older text over it. */
  private readonly tabs: BroadcastChannel;

  private constructor(
    readonly label: Label,
    private readonly files: Files,
    readonly edited: Set<string>,
    public choices: Choices = { settings: {}, scenarios: {} },
  ) {
    this.paths = [...files.keys()].sort();
    this.tabs = new BroadcastChannel(`dagschool-folder/${label.id}`);
    this.tabs.onmessage = ({ data: [path, text] }) => {
      this.put(path, text);
      this.onChange();
    };
  }

  static async create(name: string, files: Files): Promise<Folder> {
    const at = Date.now();
    const folder = new Folder({ id: String(at), name, at }, files, new Set());
    await folder.save("files", () =>
      setMany(
        [
          [`label/${at}`, folder.label],
          [`${at}/files`, files],
        ],
        database,
      ),
    );
    return folder;
  }

  static async load(id: string): Promise<Folder | undefined> {
    const prefix = `${id}/edits/`;
    const [label, files, choices, edits] = await Promise.all([
      get<Label>(`label/${id}`, database),
      get<Files>(`${id}/files`, database),
      get<Choices>(`${id}/choices`, database),
      keysUnder(prefix),
    ]);
    if (!label || !files) return undefined;
    const texts = await getMany<string>(edits, database);
    const folder = new Folder(label, files, new Set(), choices);
    edits.forEach((key, index) => void folder.put(key.slice(prefix.length), texts[index] as string));
    return folder;
  }

  get isSaved(): boolean {
    return this.refused.size === 0;
  }

  /** Throws BadSource if the editor cannot take the file. */
  text(path: string): string {
    return decodeSource(this.files.get(path) ?? new Uint8Array());
  }

  edit(path: string, text: string): void {
    this.put(path, text);
    this.tabs.postMessage([path, text]);
    void this.save(path, () => set(`${this.label.id}/edits/${path}`, text, database));
  }

  choose(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes };
    void this.save("choices", () => set(`${this.label.id}/choices`, this.choices, database));
  }

  scenarioOf(file: string): Scenario {
    return { what_if: true, ...this.choices.scenarios[this.pathOf(file)], ...this.choices.settings };
  }

  setScenario({ airflow2, airflow3, variables, ...own }: Scenario): void {
    const { played, scenarios } = this.choices;
    this.choose({
      settings: { airflow2, airflow3, variables },
      scenarios: played ? { ...scenarios, [this.pathOf(played)]: own } : scenarios,
    });
  }

  /** Of a file that Python has named from the root, as `orders.py` or `../plugins/hooks.py`. */
  pathOf(file: string): string {
    const parts: string[] = [];
    for (const part of `${this.choices.root ?? ""}/${file}`.split("/")) {
      if (part === "..") parts.pop();
      else if (part) parts.push(part);
    }
    return parts.join("/");
  }

  placeOf(file: string): FolderFile {
    return { root: this.choices.root ?? "", file, revision: this.revision };
  }

  /** Lets Python see the files as they are now. */
  mount(): void {
    mount(new Map(this.files));
  }

  close(): void {
    this.tabs.close();
    mount(new Map());
  }

  private put(path: string, text: string): void {
    this.files.set(path, new TextEncoder().encode(text));
    this.edited.add(path);
    this.revision++;
  }

  private async save(key: string, write: () => Promise<void>): Promise<void> {
    const wasSaved = this.isSaved;
    try {
      await write();
      this.refused.delete(key);
    } catch {
      this.refused.add(key);
    }
    if (wasSaved !== this.isSaved) this.onChange();
  }
}
