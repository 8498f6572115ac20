// Single texts that are no part of a learner's progress, so Export and Reset leave them alone.
// Each takes its storage as a function, because merely naming `localStorage` throws where it is blocked.

/** What the browser refused. It holds until the page is closed. */
const unsaved = new Map<string, string>();

export function readSetting(storage: () => Storage, key: string): string {
  try {
    return unsaved.get(key) ?? storage().getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function writeSetting(storage: () => Storage, key: string, text: string): void {
  try {
    storage().setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}
