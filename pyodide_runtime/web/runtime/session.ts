// One worker, from its start until it is ended.

import { type Remote, wrap } from "comlink";
import * as assets from "./assets";
import type { Files } from "./cpython";
import { DownloadFailure } from "./download";
import { isolatedWorker } from "./isolation";
import type { WorkerApi } from "./worker";

/** The pack that SQL, checks and every library need. */
const EVERYDAY = "everyday";
const PREFETCH_AFTER_MS = 2000;

export class Session {
  private readonly packs = new Set<string>();
  private folder: Files = new Map();

  private constructor(
    private readonly worker: Worker,
    private readonly api: Remote<WorkerApi>,
  ) {}

  /** A snapshot that this browser cannot run only costs time. */
  static async start(from: "snapshot" | "core" = "snapshot"): Promise<Session> {
    const [script, wasm, pack] = [assets.workerScript(), assets.wasm(), assets.pack(from)];
    const starting = script.then(isolatedWorker);
    const begin = async (worker: Worker) => {
      const api = wrap<WorkerApi>(worker);
      await api.prepare(await pack);
      await api.start(await wasm, from);
      return new Session(worker, api);
    };
    const unlessBroken = (worker: Worker) =>
      new Promise<Session>((resolve, reject) => {
        worker.addEventListener("error", reject);
        begin(worker).then(resolve, reject);
      });
    try {
      const [session] = await Promise.all([starting.then(unlessBroken), wasm, pack]);
      setTimeout(() => assets.pack(EVERYDAY).catch(() => {}), PREFETCH_AFTER_MS);
      return session;
    } catch (error) {
      starting.then((worker) => worker.terminate()).catch(() => {});
      if (error instanceof DownloadFailure || from === "core") throw error;
      return Session.start("core");
    }
  }

  /** Rejects if the interpreter crashes. */
  async answer(request: string, folder: Files) {
    if (folder !== this.folder) await this.sendChanges(folder);
    return this.api.answer(request);
  }

  private async sendChanges(folder: Files): Promise<void> {
    const alone = [...this.folder.keys()].some((path) => !folder.has(path));
    const changed = new Map([...folder].filter(([path, data]) => alone || this.folder.get(path) !== data));
    if (alone || changed.size) await this.api.changeFolder(changed, alone);
    this.folder = folder;
  }

  /** Once the signal aborts this adds nothing and waits no longer, though the download goes on. */
  async addPack(name: string, signal: AbortSignal): Promise<void> {
    if (this.packs.has(name)) throw new Error(`The pack ${name} was removed.`);
    if (signal.aborted) return;
    const stopped = new Promise<undefined>((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
    const add = async (each: string) => {
      const zip = await Promise.race([stopped, assets.pack(each)]);
      if (!zip) return;
      await this.api.addPack(each, zip);
      this.packs.add(each);
    };
    await Promise.all([...new Set([name, EVERYDAY])].filter((each) => !this.packs.has(each)).map(add));
  }

  /** Undo the last request. False means that the session should be replaced. */
  reset(): Promise<boolean> {
    return this.api.reset().catch(() => false);
  }

  end(): void {
    this.worker.terminate();
  }
}
