// A share link's fragment: `#dag=1.` and then JSON, compressed with zlib and written in URL-safe Base64.

import * as v from "valibot";
import { MOST_CHARACTERS, tidied, Unusable, type Work, work } from "./work";

const VERSION = 1;
const MOST_LINK_CHARACTERS = 100_000;
const MOST_JSON_BYTES = 2_000_000;
/** The browser inflates each piece whole, and a byte can become a thousand. */
const PIECE_BYTES = 512;

const DAMAGED = "This link is damaged, or was cut short on its way. Ask for it again.";
const NEWER = "This link comes from a newer Dagschool than this one. Open it there.";
const TOO_BIG = "This is more than a link to the playground may hold. Share the file itself.";

export const isLink = (fragment: string) => fragment.startsWith("#dag=");

export async function writeLink({ source, scenario }: Work): Promise<string> {
  const json = new Blob([JSON.stringify({ source, scenario })]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  const fragment = `#dag=${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (source.length > MOST_CHARACTERS || json.size > MOST_JSON_BYTES || fragment.length > MOST_LINK_CHARACTERS) {
    throw new Unusable(TOO_BIG);
  }
  return fragment;
}

/** Gives what the link holds, or throws Unusable. */
export async function readLink(fragment: string): Promise<Work> {
  const [, version, base64 = ""] = fragment.match(/^#dag=(\d+)\.(.*)$/) ?? [];
  if (Number(version) > VERSION) throw new Unusable(NEWER);
  if (Number(version) !== VERSION) throw new Unusable(DAMAGED);
  if (fragment.length > MOST_LINK_CHARACTERS) throw new Unusable(TOO_BIG);
  let held: unknown;
  try {
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    held = JSON.parse(await inflated(Uint8Array.from(binary, (each) => each.charCodeAt(0))));
  } catch (error) {
    throw error instanceof Unusable ? error : new Unusable(DAMAGED);
  }
  if (!v.is(work, held)) throw new Unusable(DAMAGED);
  if (held.source.length > MOST_CHARACTERS) throw new Unusable(TOO_BIG);
  return { source: tidied(held.source), scenario: held.scenario };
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
    if (size > MOST_JSON_BYTES) throw new Unusable(TOO_BIG);
    parts.push(part.value);
  }
  return new Blob(parts).text();
}
