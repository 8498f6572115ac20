// The page's way to Python. `queue.ts` is bundled apart and loaded first, so that Python starts before the page is drawn.

declare const dagschoolRuntime: typeof import("./queue");

export const { mount, request, start, status, stop } = dagschoolRuntime;
