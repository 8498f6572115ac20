// Adds what Material for MkDocs leaves out for a keyboard or a screen reader.

import "./menus.css";

const drawer = () => document.querySelector<HTMLInputElement>("#__drawer");
/** The label's icon, as a label may not have a role. */
const menuButton = () => document.querySelector<SVGElement>('.md-header [for="__drawer"] > svg');
let byKeyboard = false;

// Material lets a keyboard scroll a wide listing, but only once it has been in sight.
const listings = new ResizeObserver((changes) => {
  for (const { target } of changes) if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
});

export function improveAccessibility(): void {
  listings.disconnect();
  for (const code of document.querySelectorAll("article pre > code")) listings.observe(code);
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
  // Each menu needs a name of its own, and a copy button is no menu.
  for (const menu of document.querySelectorAll(".md-nav[aria-labelledby]")) {
    menu.removeAttribute("aria-labelledby");
    menu.setAttribute("aria-label", menu.querySelector(".md-nav__title")?.textContent.trim() ?? "");
  }
  for (const buttons of document.querySelectorAll(".md-code__nav")) buttons.setAttribute("role", "none");
  // The drawer is worked by labels, which a keyboard cannot reach.
  const asButton = { role: "button", tabindex: "0", "aria-label": "Menu", "aria-expanded": "false" };
  for (const [name, value] of Object.entries(asButton)) menuButton()?.setAttribute(name, value);
}

/** A keyboard's focus follows the drawer: into the list that is showing, or back to the button. */
function followDrawer(): void {
  const isOpen = drawer()?.checked;
  menuButton()?.setAttribute("aria-expanded", String(isOpen));
  if (!menuButton()?.checkVisibility()) return;
  for (const label of document.querySelectorAll(".md-nav--primary label[for^=__]")) label.setAttribute("tabindex", "0");
  if (!byKeyboard) return;
  const items = document.querySelectorAll<HTMLElement>(".md-nav--primary .md-nav__link");
  const first = [...items].find((item) => item.checkVisibility({ visibilityProperty: true }));
  (isOpen ? first : menuButton())?.focus({ preventScroll: true });
}

document.addEventListener("change", ({ target }) => {
  if ((target as Element).matches("#__drawer, .md-nav--primary .md-nav__toggle")) followDrawer();
});

document.addEventListener("pointerdown", () => {
  byKeyboard = false;
});

document.addEventListener("keydown", (event) => {
  byKeyboard = true;
  // Material turns the page or opens search on a bare letter, which a stray key or dictation sets off (WCAG 2.1.4).
  if (/^[fspn.,/]$/.test(event.key)) event.stopPropagation();
  if (event.key === "Escape" && drawer()?.checked) drawer()?.click();
  if ([" ", "Enter"].includes(event.key) && event.target === menuButton()) {
    event.preventDefault();
    drawer()?.click();
  }
});
