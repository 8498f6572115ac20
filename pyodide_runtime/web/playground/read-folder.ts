// Reads what was picked or dropped: a folder, a zip or several files.

import { bytesOf } from "../base64";
import { request } from "../runtime/client";
import type { Files } from "../runtime/cpython";
import { BadSource } from "./work";

/** As in `dagschool/service/unzip.py`. */
export interface Limits {
  files: number;
  bytes: number;
  /** The names of folders that no deployment has, such as `.git`. */
  leftOut: string[];
}

export type Picked = [path: string, file: File];

export const isZip = (path: string) => path.toLowerCase().endsWith(".zip");

export const pickedFiles = (files: Iterable<File>): Picked[] =>
  [...files].map((file) => [file.webkitRelativePath || file.name, file]);

/** Call it within the event, after which the browser withholds the items. It stops once it is past the limit. */
export async function droppedFiles(transfer: DataTransfer, limits: Limits): Promise<Picked[]> {
  const waiting = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!waiting.some((entry) => entry.isDirectory)) return pickedFiles(transfer.files);
  const files: FileSystemFileEntry[] = [];
  for (let entry = waiting.pop(); entry; entry = waiting.pop()) {
    if (entry.isFile) files.push(entry as FileSystemFileEntry);
    else if (!limits.leftOut.includes(entry.name)) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const next = () => new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
      for (let batch = await next(); batch.length; batch = await next()) waiting.push(...batch);
    }
    requireFew(files.length, limits);
  }
  const read = (entry: FileSystemFileEntry) => new Promise<File>((done, fail) => entry.file(done, fail));
  return Promise.all(files.map(async (entry): Promise<Picked> => [entry.fullPath.slice(1), await read(entry)]));
}

function requireFew(count: number, { files }: Limits): void {
  if (count > files)
    throw new BadSource(`A folder can hold at most ${files.toLocaleString("en")} files. Open a part of it.`);
}

/** Throws BadSource past a limit, before any file is read. */
export async function readFolder(picked: Picked[], limits: Limits): Promise<{ name: string; files: Files }> {
  const wanted = picked.filter(([path]) => !path.split("/").some((part) => limits.leftOut.includes(part)));
  const tops = [...new Set(wanted.map(([path]) => path.split("/")[0] as string))];
  const [first] = tops;
  if (!first) throw new BadSource("That folder holds no files.");
  const zip = wanted.length === 1 && isZip(first) && wanted[0]?.[0] === first;
  requireFew(wanted.length, limits);
  if (wanted.reduce((sum, [, file]) => sum + file.size, 0) > limits.bytes) {
    throw new BadSource(`A ${zip ? "zip" : "folder"} can be at most ${limits.bytes / 1e6} MB. Open a part of it.`);
  }
  const read = async ([path, file]: Picked) => [path, new Uint8Array(await file.arrayBuffer())] as const;
  const files = new Map(await Promise.all(wanted.map(read)));
  const name = tops.length > 1 ? `${first} and ${tops.length - 1} more` : first;
  return { name, files: zip ? await unzipped(first, files) : files };
}

async function unzipped(path: string, files: Files): Promise<Files> {
  const reply = await request("unzip", { path }, { files });
  if (reply.error) throw new BadSource(reply.error.message);
  const entries = Object.entries(reply.files);
  if (!entries.length) throw new BadSource("That zip holds no files.");
  return new Map(entries.map(([name, base64]) => [name, bytesOf(base64)]));
}
