// Pyodide's build of CPython, driven through the C API alone.
//
// `loadPyodide` would add a bridge between Python and JavaScript. Without it Python starts sooner, the code has no
// JavaScript to reach for, and the interpreter's whole state is its memory and its files, so both can be put back.

import createModule, { type Emscripten, type FileNode, type Pointers } from "pyodide/pyodide.asm.mjs";

export const STANDARD_LIBRARY = "/lib/python314.zip";
/** This file can still be written once the disk is full, so that the learner gets to hear of it. */
export const REPLY = "/tmp/.reply";
/** Where the reader's own files lie, as `dagschool/service/projects.py` expects. */
const FOLDER = "dags-folder";

/** By path. */
export type Files = Map<string, Uint8Array>;

const MAX_MEMORY = 512 * 2 ** 20;
const MAX_WRITTEN = 256 * 2 ** 20;
const ENOSPC = 51;
const ENVIRONMENT = {
  // All are fixed, so that a snapshot fits every browser.
  _: "python",
  LANG: "C.UTF-8",
  HOME: "/home",
  PYTHONHOME: "/",
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONTZPATH: "/lib/zones",
  PYTZ_SKIPEXISTSCHECK: "1", // Or pytz opens every zone before it gives one.
};
/** UTC as a zone file (RFC 8536): one offset of zero and its name. With it, only other zones need the tzdata pack. */
const UTC = `TZif${"\0".repeat(35)}\x01\0\0\0\x04${"\0".repeat(6)}UTC\0`;

/** The memory in use between calls: all but the C stack, which is empty then. */
export interface Memory {
  statics: Uint8Array<ArrayBuffer>;
  heap: Uint8Array<ArrayBuffer>;
}

/** Emscripten would compile a wrapper for each of the 274 WebGL functions that Pyodide can point to. */
function withoutWebGl(pointers: Pointers): Pointers {
  const none = new WebAssembly.Global({ value: "i32", mutable: true });
  return new Proxy(pointers, { get: (_, name: string) => (name.startsWith("emscripten_gl") ? none : pointers[name]) });
}

export class CPython {
  private written = 0;
  private folderStamp = 0;

  private constructor(
    private readonly module: Emscripten,
    private readonly growTo: (size: number) => boolean,
  ) {
    // Files live outside Python's memory, so they need a limit of their own.
    const write = module.FS.write;
    module.FS.write = (...args) => {
      const room = args[0].path === REPLY ? 2 * MAX_WRITTEN : MAX_WRITTEN;
      if (this.written > room) throw new module.FS.ErrnoError(ENOSPC);
      const count = write(...args);
      this.written += count;
      return count;
    };
  }

  /** Give it files, then call `initialize` or `restoreMemory`. Its input is empty. */
  static async create(
    compiling: Promise<WebAssembly.Module>,
    output: (byte: number) => void = () => {},
  ): Promise<CPython> {
    let growTo = (_size: number) => false;
    const module = await new Promise<Emscripten>((resolve, reject) => {
      createModule({
        API: { config: {}, runtimeEnv: { IN_NODE: "process" in globalThis } },
        noInitialRun: true,
        preRun: [({ ENV }) => Object.assign(ENV, ENVIRONMENT)],
        stdin: () => null,
        stdout: output,
        stderr: output,
        printErr: () => {},
        instantiateWasm(imports, done) {
          const resize = imports.env.emscripten_resize_heap;
          growTo = imports.env.emscripten_resize_heap = (size) => size >>> 0 <= MAX_MEMORY && resize(size);
          imports["GOT.func"] = withoutWebGl(imports["GOT.func"]);
          compiling.then(async (wasm) => done(await WebAssembly.instantiate(wasm, imports), wasm)).catch(reject);
        },
      }).then(resolve, reject);
    });
    return new CPython(module, growTo);
  }

  /** Calls the listener whenever Python opens this file. */
  onOpen(path: string, listener: () => void): void {
    const { FS } = this.module;
    const open = FS.open;
    FS.open = (opened, ...rest) => {
      if (opened === path) listener();
      return open(opened, ...rest);
    };
  }

  initialize(): void {
    this.module._Py_InitializeEx(0);
  }

  run(code: string): void {
    if (this.module._PyRun_SimpleString(this.module.stringToNewUTF8(code)) !== 0) {
      throw new Error("Python raised an exception.");
    }
  }

  /** WebAssembly memory only grows. */
  get peakMemory(): number {
    return this.module.HEAPU8.length;
  }

  saveMemory(): Memory {
    const { module } = this;
    return {
      statics: module.HEAPU8.slice(0, module._emscripten_stack_get_end()),
      heap: module.HEAPU8.slice(module._emscripten_stack_get_base(), module._sbrk(0)),
    };
  }

  restoreMemory({ statics, heap }: Memory): void {
    const heapStart = this.module._emscripten_stack_get_base();
    if (heapStart + heap.length > this.peakMemory) this.growTo(heapStart + heap.length);
    this.module.HEAPU8.set(statics);
    this.module.HEAPU8.set(heap, heapStart);
  }

  read(path: string): Uint8Array<ArrayBuffer> {
    return this.module.FS.readFile(path);
  }

  write(path: string, data: string | Uint8Array): void {
    this.module.FS.writeFile(path, data);
  }

  /** Close and delete every file outside the reader's folder, then write these. */
  replaceFiles(files: Files): void {
    const { FS } = this.module;
    for (const stream of FS.streams.slice(3)) if (stream) FS.close(stream);
    FS.chdir("/");
    for (const name of this.namesIn("/")) if (!["dev", "proc", FOLDER].includes(name)) this.remove(`/${name}`);
    for (const folder of ["/lib/zones", "/tmp", "/home"]) FS.mkdirTree(folder);
    FS.chdir("/home");
    this.written = 0;
    this.write("/lib/zones/UTC", UTC);
    for (const [path, data] of files) this.write(path, data);
  }

  /** Write these into the reader's folder. With `alone`, delete what was there. */
  writeFolder(files: Files, alone: boolean): void {
    const { written } = this;
    if (alone && this.namesIn("/").includes(FOLDER)) this.remove(`/${FOLDER}`);
    for (const [name, data] of files) {
      const path = `/${FOLDER}/${name}`;
      this.module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.write(path, data);
      this.written = written;
    }
    this.folderStamp = this.stamp();
  }

  /** Whether code has changed the reader's folder. Looking is far quicker than writing thousands of files again. */
  get folderWasChanged(): boolean {
    return this.folderStamp !== this.stamp();
  }

  private stamp(node: FileNode | undefined = this.module.FS.root.contents?.[FOLDER]): number {
    if (!node) return 0;
    const children = this.module.FS.isDir(node.mode) ? Object.values(node.contents ?? {}) : [];
    const parts = [node.mode, node.mtime, node.ctime, node.usedBytes ?? 0, ...children.map((each) => this.stamp(each))];
    return parts.reduce((hash, part) => Math.imul(hash ^ part, 0x01000193), 1);
  }

  private namesIn(folder: string): string[] {
    return this.module.FS.readdir(folder).filter((name) => name !== "." && name !== "..");
  }

  private remove(path: string): void {
    const { FS } = this.module;
    if (FS.isDir(FS.lstat(path).mode)) {
      for (const name of this.namesIn(path)) this.remove(`${path}/${name}`);
      FS.rmdir(path);
    } else FS.unlink(path);
  }
}
