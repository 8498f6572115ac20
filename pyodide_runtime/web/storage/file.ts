// The progress file: what Export writes and Import reads.

import * as v from "valibot";
import { COLLECTIONS, canonical, type Entry, FORMAT_VERSION, isEntry } from "./records";

const FORMAT = "dagschool-progress";
/** Well above what a browser will store for one site. */
export const MAX_FILE_BYTES = 50_000_000;

/** Its message is for the learner. */
export class BadFile extends Error {}

const header = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const contents = v.object({ checksum: v.string(), records: v.array(v.looseObject({ collection: v.string() })) });

export function writeProgressFile(records: Entry[]): string {
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, checksum: checksum(records), records }, null, 1);
}

/** Gives every record of the file, or throws BadFile. */
export function readProgressFile(text: string): Entry[] {
  const newer = new BadFile("That file comes from a newer Dagschool than this one. Import it there.");
  const damaged = new BadFile("That progress file is damaged or was edited. Export it again.");
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) throw damaged;
  }
  if (!v.is(header, file)) throw new BadFile("That is not a Dagschool progress file.");
  if (file.version > FORMAT_VERSION) throw newer;
  if (!v.is(contents, file)) throw damaged;
  const records: unknown[] = file.records;
  if (file.records.some((record) => !Object.hasOwn(COLLECTIONS, record.collection))) {
    throw file.checksum === checksum(records) ? newer : damaged;
  }
  if (!records.every(isEntry) || file.checksum !== checksum(records)) throw damaged;
  return records;
}

/**
 * FNV-1a over the records, whatever their layout or order of keys. It finds accidents, not forgery. The browser's own
 * digests will not do, as it withholds them over plain HTTP.
 */
function checksum(records: unknown[]): string {
  const text = canonical(records);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16);
}
