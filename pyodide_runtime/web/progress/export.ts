import { download } from "../copy-and-download";
import { store } from "../storage";
import { writeProgressFile } from "../storage/file";

export function exportProgress(): void {
  download("dagschool-progress.json", writeProgressFile(store.entries()), "application/json");
}
