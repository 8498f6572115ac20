// A share link's fragment: `#dag=1.` and then JSON, compressed with zlib and written in URL-safe Base64.

import * as v from "valibot";
import { bytesOf } from "../base64";
import { BadSource, MAX_CHARACTERS, normalised, type Work, work } from "./work";

const VERSION = 1;
const MAX_LINK_CHARACTERS = 100_000;
const MAX_JSON_BYTES = 2_000_000;
/** The browser inflates each piece whole, and a byte can become a thousand. */
const PIECE_BYTES = 512;

const DAMAGED = "This link is damaged, or was cut short on its way. Ask for it again.";
const NEWER = "This link comes from a newer Dagschool than this one. Open it there.";
const TOO_BIG = "This is more than a link to the playground may hold. Share the file itself.";

export const isLink = (fragment: string) => fragment.startsWith("#dag=");
/** The id of the folder in this browser that a fragment names. */
export const folderIn = (fragment: string) => fragment.match(/^#folder=(\w+)$/)?.[1];

export async function writeLink({ source, scenario }: Work): Promise<string> {
  const json = new Blob([JSON.stringify({ source, scenario })]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  const fragment = `#dag=${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (source.length > MAX_CHARACTERS || json.size > MAX_JSON_BYTES || fragment.length > MAX_LINK_CHARACTERS) {
    throw new BadSource(TOO_BIG);
  }
  return fragment;
}

/** Gives what the link holds, or throws BadSource. */
export async function readLink(fragment: string): Promise<Work> {
  const [, version, base64 = ""] = fragment.match(/^#dag=(\d+)\.(.*)$/) ?? [];
  if (Number(version) > VERSION) throw new BadSource(NEWER);
  if (Number(version) !== VERSION) throw new BadSource(DAMAGED);
  if (fragment.length > MAX_LINK_CHARACTERS) throw new BadSource(TOO_BIG);
  let held: unknown;
  try {
    held = JSON.parse(await inflated(bytesOf(base64.replaceAll("-", "+").replaceAll("_", "/"))));
  } catch (error) {
    throw error instanceof BadSource ? error : new BadSource(DAMAGED);
  }
  if (!v.is(work, held)) throw new BadSource(DAMAGED);
  if (held.source.length > MAX_CHARACTERS) throw new BadSource(TOO_BIG);
  return { source: normalised(held.source), scenario: held.scenario };
}

async function inflated(bytes: Uint8Array): Promise<string> {
  let [sent, size] = [0, 0];
  const pieces = new ReadableStream({
    pull(stream) {
      if (sent >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(sent, sent + PIECE_BYTES));
      sent += PIECE_BYTES;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_JSON_BYTES) throw new BadSource(TOO_BIG);
    parts.push(part.value);
  }
  return new Blob(parts).text();
}
