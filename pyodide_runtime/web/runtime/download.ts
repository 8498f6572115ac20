// Fetches the runtime's files over a connection that may stall, cut a file short or answer with a sign-in page.

/** A download may be slow, but it fails once nothing at all has arrived for this long. */
const STALL_MS = 30_000;
const MANIFEST_MS = 3000;
const SCRIPT = (document.currentScript as HTMLScriptElement).src;

export class DownloadFailure extends Error {}
/** The site has a new version without this file, so only a reload helps. */
export class Outdated extends DownloadFailure {}
class Stalled extends Error {}

type Read<T> = (response: Response) => Promise<T>;

const downloads = new Map<string, Promise<unknown>>();

/**
 * Each file is fetched once for all workers. A failure is forgotten, so that the next run tries again.
 * `read` must reject whatever is not the whole file.
 */
export function download<T>(path: string, read: Read<T>): Promise<T> {
  if (!downloads.has(path)) {
    const result = attempt(path, read, "default")
      // The browser may have cached a bad copy, for as long as it would keep a good one.
      .catch((cause) => (cause instanceof Stalled ? Promise.reject(cause) : attempt(path, read, "reload")))
      .catch(async (cause) => {
        const Failure = (await isGoneFromManifest(path)) ? Outdated : DownloadFailure;
        downloads.delete(path);
        // Where WebAssembly is turned off, the connection is not to blame.
        throw cause instanceof ReferenceError ? cause : new Failure(path, { cause });
      });
    downloads.set(path, result);
  }
  return downloads.get(path) as Promise<T>;
}

function attempt<T>(path: string, read: Read<T>, cache: RequestCache): Promise<T> {
  const stalled = new AbortController();
  let timer: number | undefined;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MS);
  };

  async function watch({ body }: Response): Promise<void> {
    const reader = body?.getReader();
    while ((await reader?.read())?.value) heard();
    clearTimeout(timer);
  }

  async function receive(): Promise<T> {
    heard();
    const response = await fetch(new URL(path, SCRIPT), { cache, signal: stalled.signal });
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    // A clone is watched, because a browser keeps compiled WebAssembly only for the response that it fetched.
    const [, result] = await Promise.all([watch(response.clone()), read(response)]);
    return result;
  }

  return new Promise<T>((resolve, reject) => {
    stalled.signal.addEventListener("abort", () => reject(new Stalled()));
    receive().then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

async function isGoneFromManifest(path: string): Promise<boolean> {
  try {
    const options = { cache: "no-cache", signal: AbortSignal.timeout(MANIFEST_MS) } as const;
    const { files } = await (await fetch(new URL("manifest.json", SCRIPT), options)).json();
    return !(path in files);
  } catch {
    return false;
  }
}
