import { useState } from "preact/hooks";

let lastId = 0;

/** An id that is unique in the page. Preact's own starts afresh in each component that is mounted, so they collide. */
export const useId = (): string => useState(() => `ds-${++lastId}`)[0];
