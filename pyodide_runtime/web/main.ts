import "./styles/tokens.css";
import "./styles/page.css";
import "./styles/controls.css";
import { mountComponents } from "./mount";

/** Material's signal that a page is in place: once on load, then after each instant navigation. */
declare const document$: { subscribe(listener: () => void): void };

document$.subscribe(() => {
  mountComponents(document);
});
