// The folders that this browser keeps, besides the open one.

import { useEffect, useState } from "preact/hooks";
import { deleteFolder, type Folder, type Label, savedFolders } from "./folder";
import { SavedRow } from "./saved-row";

export function SavedFolders({ open }: { open: Folder | undefined }) {
  const [labels, setLabels] = useState<Label[]>([]);
  // Where storage is blocked there are none.
  const refresh = () => void savedFolders().then(setLabels, () => {});
  useEffect(refresh, [open]);
  const others = labels.filter(({ id }) => id !== open?.label.id);
  if (!others.length) return null;

  function remove(label: Label) {
    if (confirm(`Delete this browser's copy of ${label.name}, with your edits to it?`))
      deleteFolder(label).then(refresh);
  }
  return (
    <details class="fold playground-other-work" data-folders open={!open}>
      <summary>
        Your {open && "other "}folders ({others.length})
      </summary>
      <ul>
        {others.map((label) => (
          <SavedRow
            key={label.id}
            name={label.name}
            at={label.at}
            onOpen={() => location.assign(`#folder=${label.id}`)}
            onDelete={() => remove(label)}
          />
        ))}
      </ul>
    </details>
  );
}
