// Answers each request from the same clean interpreter, so that nothing a learner's code does outlasts its request.
// Its other half is `dagschool/worker.py`.

import { type CPython, type Files, type Memory, REPLY, STANDARD_LIBRARY } from "./cpython";
import { unpacked } from "./snapshot";

const REQUEST = "/tmp/.request";
/** Past this the worker is replaced, which is the only way to hand memory back. */
const MAX_KEPT_MEMORY = 192 * 2 ** 20;

/** What `worker.serve` writes. With `missing`, the request must be sent again once that pack has been added. */
export interface Reply {
  response: unknown;
  missing: string | null;
  imported: string[];
}

export class Sandbox {
  private imported: string[] = [];
  private folder: Files = new Map();
  private lacksCore = false;

  private constructor(
    private readonly python: CPython,
    private readonly files: Files,
    /** No learner's code has ever run in this memory. */
    public clean: Memory,
  ) {}

  /** The slow way, which the build takes to make the snapshot. */
  static fromCore(python: CPython, core: Uint8Array): Sandbox {
    const files = new Map([[STANDARD_LIBRARY, core]]);
    python.replaceFiles(files);
    python.initialize();
    python.run("from dagschool import worker; worker.start()");
    return new Sandbox(python, files, python.saveMemory());
  }

  /** The snapshot has imported nearly all of the core pack, so an empty file takes its place until it is read. */
  static fromSnapshot(python: CPython, snapshot: Uint8Array<ArrayBuffer>): Sandbox {
    const files = new Map([[STANDARD_LIBRARY, new Uint8Array()]]);
    const sandbox = new Sandbox(python, files, unpacked(python.saveMemory(), snapshot));
    python.replaceFiles(files);
    python.restoreMemory(sandbox.clean);
    python.run("worker.serve"); // Throws now, and not at each request, if the snapshot does not fit.
    python.onOpen(STANDARD_LIBRARY, () => {
      sandbox.lacksCore = !files.get(STANDARD_LIBRARY)?.length;
    });
    return sandbox;
  }

  addPack(name: string, zip: Uint8Array): void {
    const path = name === "core" ? STANDARD_LIBRARY : `/lib/${name}.zip`;
    this.files.set(path, zip);
    this.python.write(path, zip);
  }

  /** Puts these in the reader's folder, which lasts from one request to the next. With `alone`, they are all of it. */
  changeFolder(files: Files, alone: boolean): void {
    this.folder = alone ? files : new Map([...this.folder, ...files]);
    this.python.writeFolder(files, alone);
  }

  /** Call `reset` before the next one. Only tests pass another `handler`, which is a Python expression. */
  answer(request: string, handler = "worker.handle"): Reply {
    this.python.write(REQUEST, request);
    this.lacksCore = false;
    this.python.run(`worker.serve(${handler}, "${REQUEST}", "${REPLY}")`);
    if (this.lacksCore) return { response: null, missing: "core", imported: [] };
    const reply: Reply = JSON.parse(new TextDecoder().decode(this.python.read(REPLY)));
    this.imported = reply.imported;
    return reply;
  }

  /** Undo the last request. False means that this sandbox should be replaced. */
  reset(): boolean {
    this.python.restoreMemory(this.clean);
    this.python.replaceFiles(this.files);
    if (this.python.folderWasChanged) this.python.writeFolder(this.folder, true);
    if (this.imported.length > 0) {
      // Import the libraries that it needed into the clean state, so that the next request finds them ready.
      this.python.write(REQUEST, JSON.stringify(this.imported.splice(0)));
      this.python.run(`worker.preimport("${REQUEST}")`);
      this.clean = this.python.saveMemory();
    }
    return this.python.peakMemory < MAX_KEPT_MEMORY;
  }
}
