import "./styles/tokens.css";
import "./styles/page.css";
import "./styles/controls.css";
import "./home/home.css";
import { h, render } from "preact";
import { Banners } from "./banners";
import { mountComponents } from "./mount";
import { drawTicks, notePlace } from "./progress/navigation";
import { start } from "./runtime/client";
import { store } from "./storage";

/** Material's signal that a page is in place: once on load, then after each instant navigation. */
declare const document$: { subscribe(listener: () => void): void };

function showInstructorNotes(): void {
  document.documentElement.toggleAttribute("data-instructor", store.get("switches", "instructor") ?? false);
}

document$.subscribe(() => {
  if (document.querySelector("[data-cell], [data-exercise]")) void start();
  mountComponents(document);
  showInstructorNotes();
  notePlace();
  drawTicks();
});
store.subscribe(drawTicks, "exercises");
store.subscribe(showInstructorNotes, "switches");
render(h(Banners, null), document.body.appendChild(document.createElement("div")));
