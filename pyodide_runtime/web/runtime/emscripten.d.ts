// The part of Pyodide's Emscripten module that cpython.ts uses. It is tied to the pinned version of Pyodide.

declare module "pyodide/pyodide.asm.mjs" {
  export interface FileNode {
    mode: number;
    mtime: number;
    ctime: number;
    usedBytes?: number;
    /** A folder's children, by name. */
    contents?: Record<string, FileNode>;
  }

  export interface FileSystem {
    root: FileNode;
    ErrnoError: new (errno: number) => Error;
    streams: (object | null)[];
    chdir(path: string): void;
    close(stream: object): void;
    isDir(mode: number): boolean;
    lstat(path: string): { mode: number };
    mkdirTree(path: string): void;
    open(path: string, ...rest: unknown[]): object;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    rmdir(path: string): void;
    unlink(path: string): void;
    write(stream: { path: string }, ...rest: unknown[]): number;
    writeFile(path: string, data: string | Uint8Array): void;
  }

  export interface Emscripten {
    ENV: Record<string, string>;
    FS: FileSystem;
    HEAPU8: Uint8Array<ArrayBuffer>;
    stringToNewUTF8(text: string): number;
    _emscripten_stack_get_base(): number;
    _emscripten_stack_get_end(): number;
    _Py_InitializeEx(installSignalHandlers: number): void;
    _PyRun_SimpleString(code: number): number;
    _sbrk(increment: number): number;
  }

  export type Pointers = Record<string, WebAssembly.Global>;
  export type Imports = { env: { emscripten_resize_heap(size: number): boolean }; "GOT.func": Pointers };

  export default function createModule(settings: {
    API: object;
    noInitialRun: boolean;
    preRun: ((module: Emscripten) => void)[];
    stdin(): null;
    stdout(byte: number): void;
    stderr(byte: number): void;
    printErr(text: string): void;
    instantiateWasm(imports: Imports, done: (instance: WebAssembly.Instance, wasm: WebAssembly.Module) => void): void;
  }): Promise<Emscripten>;
}
