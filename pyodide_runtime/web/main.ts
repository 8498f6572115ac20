import "./material/tokens.css";
import "./material/page.css";
import "./material/notes.css";
import "./styles/controls.css";
import "./styles/print.css";
import "./styles/cheat-sheet.css";
import "./diagrams/mermaid-fence.css";
import "./home/home.css";
import "./material/features.css";
import "./print";
import "./translation";
import { h, render } from "preact";
import { Banners } from "./banners";
import { onPage } from "./material";
import { mountComponents } from "./mount";
import { drawTicks, notePlace } from "./progress/navigation";
import { isFromAnotherBuild } from "./redeploy";
import { start } from "./runtime/client";
import { store } from "./storage";
import { presentIfAsked } from "./workshops/presenter";

function showInstructorNotes(): void {
  document.documentElement.toggleAttribute("data-instructor", store.get("switches", "instructor") ?? false);
}

onPage(() => {
  if (isFromAnotherBuild()) return location.reload();
  if (document.querySelector("[data-cell], [data-exercise]")) void start();
  presentIfAsked();
  mountComponents(document);
  showInstructorNotes();
  notePlace();
  drawTicks();
});
store.subscribe(drawTicks, "exercises");
store.subscribe(showInstructorNotes, "switches");
render(h(Banners, null), document.body.appendChild(document.createElement("div")));
// Only a learner who has saved the site for offline has a service worker.
if (navigator.serviceWorker?.controller) void import("./offline/updates");
