// Takes in what is picked, dropped or pasted. One file becomes the draft, and a zip or several files a folder.

import { useState } from "preact/hooks";
import { Folder } from "./folder";
import { droppedFiles, isZip, type Limits, type Picked, pickedFiles, readFolder } from "./read-folder";
import type { PlaygroundState } from "./use-playground";
import { BadSource, MAX_CHARACTERS, normalised, readSource, TOO_LONG } from "./work";

export function useFileInput({ folders, openSource, setRefusal }: PlaygroundState, limits: Limits) {
  const [reading, setReading] = useState(false);

  async function read(finding: Picked[] | Promise<Picked[]>) {
    setReading(true);
    try {
      const picked = await finding;
      const [[path, file] = [], second] = picked;
      if (file && !second && path === file.name && !isZip(path)) return openSource(await readSource(file));
      const { name, files } = await readFolder(picked, limits);
      folders.open(await Folder.create(name, files));
    } catch (error) {
      setRefusal(error instanceof BadSource ? error.message : `That could not be read: ${(error as Error).message}`);
    } finally {
      setReading(false);
    }
  }
  function onDrop(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    void read(droppedFiles(event.dataTransfer, limits));
  }
  function onPaste(event: ClipboardEvent) {
    if (normalised(event.clipboardData?.getData("text/plain") ?? "").length <= MAX_CHARACTERS) return;
    event.preventDefault();
    event.stopPropagation();
    setRefusal(TOO_LONG);
  }

  return { reading, onPick: (files: File[]) => read(pickedFiles(files)), onDrop, onPaste };
}
