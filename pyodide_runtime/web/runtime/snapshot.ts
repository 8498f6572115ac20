// A started interpreter as one file, which the build makes and each visit starts from.
//
// Most static memory is as the WebAssembly file left it, so it is stored as its difference from that. This keeps the
// file small, and leaves alone the one word that depends on the browser: how Pyodide calls a C function.

import type { Memory } from "./cpython";

function difference(one: Uint8Array, other: Uint8Array): Uint8Array<ArrayBuffer> {
  const words = new Uint32Array(one.slice().buffer);
  const others = new Uint32Array(other.buffer, other.byteOffset, words.length);
  for (let index = 0; index < words.length; index++)
    words[index] = (words[index] as number) ^ (others[index] as number);
  return new Uint8Array(words.buffer);
}

export function packed(fresh: Memory, started: Memory): Uint8Array {
  const file = new Uint8Array(started.statics.length + started.heap.length);
  file.set(difference(fresh.statics, started.statics));
  file.set(started.heap, started.statics.length);
  return file;
}

export function unpacked(fresh: Memory, file: Uint8Array<ArrayBuffer>): Memory {
  return { statics: difference(fresh.statics, file), heap: file.subarray(fresh.statics.length) };
}
