// Which folder is open, if any. The address says, as `#folder=ID`, so that a reload opens it again.

import { useEffect, useState } from "preact/hooks";
import { useLatest } from "../use-latest";
import { useRedraw } from "../use-redraw";
import { Folder } from "./folder";
import { folderIn } from "./link";

interface Listeners {
  onOpen(folder: Folder): void;
  onMissing(): void;
}

export function useFolder(listeners: Listeners) {
  const [folder, setFolder] = useState<Folder>();
  const latest = useLatest({ ...listeners, folder });
  const redraw = useRedraw();

  function close() {
    latest.current.folder?.close();
    latest.current.folder = undefined;
    setFolder(undefined);
  }
  function open(next: Folder) {
    close();
    history.replaceState(history.state, "", `#folder=${next.label.id}`);
    next.onChange = redraw;
    latest.current.folder = next;
    setFolder(next);
    latest.current.onOpen(next);
  }

  useEffect(() => {
    async function follow() {
      const id = folderIn(location.hash);
      if (!id || id === latest.current.folder?.label.id) return;
      const found = await Folder.load(id).catch(() => undefined);
      if (folderIn(location.hash) !== id) found?.close();
      else if (found) open(found);
      else latest.current.onMissing();
    }
    void follow();
    addEventListener("hashchange", follow);
    return () => {
      removeEventListener("hashchange", follow);
      latest.current.folder?.close();
    };
  }, []);

  return { folder, open, close, redraw };
}
