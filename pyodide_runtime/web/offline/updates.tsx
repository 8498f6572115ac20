// Loaded only where there is a service worker: looks for an update, and offers it at the very foot of the page.

import { render } from "preact";
import { UpdateOffer } from "./save";
import { lookForUpdate, useOfflineStatus } from "./saver";

const HOUR_MS = 3_600_000;

function UpdateFooter() {
  const { ready, state } = useOfflineStatus();
  return <div class="ds-update-foot">{ready && state?.next && <UpdateOffer />}</div>;
}

render(<UpdateFooter />, document.body.appendChild(document.createElement("div")));
void lookForUpdate();
addEventListener("online", lookForUpdate);
setInterval(lookForUpdate, HOUR_MS);
