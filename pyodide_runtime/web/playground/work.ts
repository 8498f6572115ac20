// What the playground works on: a file and a scenario, as they are saved and as they are shared.

import * as v from "valibot";
import type { FolderFile, Scenario } from "../protocol";

/** As in `dagschool/service/playground.py`. Checked here too, so that a huge file never reaches the editor. */
export const MAX_CHARACTERS = 500_000;

export interface Work {
  source: string;
  scenario: Scenario;
  /** In a folder, the file to play. Python reads it from there. */
  folder?: FolderFile;
}

const texts = v.optional(v.array(v.string()));
const byName = <T extends v.GenericSchema>(value: T) => v.optional(v.record(v.string(), value));

/** Covers the keys that the page reads. Python checks the rest. */
const scenario = v.looseObject({
  dag: v.optional(v.string()),
  what_if: v.optional(v.boolean()),
  fail: texts,
  skip: texts,
  choose: byName(v.union([v.array(v.string()), v.boolean()])),
  lengths: byName(v.number()),
  variables: byName(v.string()),
}) as v.GenericSchema<Scenario>;

export const work = v.object({ source: v.string(), scenario });

/** Its message is for the reader. */
export class BadSource extends Error {}

export const TOO_LONG = `The playground takes a file of at most ${MAX_CHARACTERS.toLocaleString("en")} characters.`;

/** As the editor would hold it. */
export const normalised = (text: string) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

export async function readSource(file: Blob): Promise<string> {
  if (file.size > 4 * MAX_CHARACTERS) throw new BadSource(TOO_LONG);
  return decodeSource(new Uint8Array(await file.arrayBuffer()));
}

export function decodeSource(bytes: Uint8Array): string {
  let text: string;
  try {
    text = normalised(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new BadSource("That is not a text file in UTF-8. Save it as UTF-8, and open it again.");
  }
  if (text.length > MAX_CHARACTERS) throw new BadSource(TOO_LONG);
  return text;
}
