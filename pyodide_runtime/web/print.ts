// Any button marked `data-print` prints the page, once its diagrams are drawn.

const UNDRAWN = "[data-component]:empty, .graph-waiting, .picture-placeholder";
const TIMEOUT_MS = 10_000;

addEventListener("click", async ({ target }) => {
  if (!(target instanceof Element && target.closest("[data-print]"))) return;
  const deadline = Date.now() + TIMEOUT_MS;
  const drawing = () => [...document.querySelectorAll(UNDRAWN)].some((each) => each.getClientRects().length);
  while (drawing() && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 100));
  print();
});
