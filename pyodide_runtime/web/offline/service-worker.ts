// Answers each tab from the saved copy that it opened with. Pages do the downloading, because a browser gives a
// service worker only minutes to install, and bad wifi needs longer.

import { Copies, type Copy, DOWNLOAD_HEADER, type State } from "./copies";
import type { FetchEvent, ServiceWorkerScope } from "./worker-types";

declare const self: ServiceWorkerScope;

const root = new URL(self.registration.scope);
const copies = new Copies(root);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  if (method === "GET" && url.startsWith(root.href) && !headers.has(DOWNLOAD_HEADER)) event.respondWith(answer(event));
});

async function answer(event: FetchEvent): Promise<Response> {
  // Storage that has stopped working must not take the site down with it.
  const saved = await savedAnswer(event).catch(() => undefined);
  if (saved) return saved;
  return event.request.mode === "navigate" ? fetch(event.request).catch(notSaved) : fetch(event.request);
}

async function savedAnswer(event: FetchEvent): Promise<Response | undefined> {
  const copy = await (event.request.mode === "navigate" ? copyForNewPage() : copyForOpenPage(event));
  if (!copy) return;
  const url = new URL(event.request.url);
  const path = decodeURIComponent(url.pathname.slice(root.pathname.length)).replace(/(^|\/)$/, "$1index.html");
  if (path === "sitemap.xml") return sitemap(copy);
  if (copy.files[`${path}/index.html`]) return Response.redirect(`${copies.url(path)}/${url.search}`);
  const hash = copy.files[path];
  return hash ? caches.match(copies.key(path, hash), { cacheName: copies.name }) : undefined;
}

async function copyForNewPage(): Promise<Copy | undefined> {
  const state = await copies.read();
  if (!state.next && !state.retired?.length) return state.current;
  const open = (await self.clients.matchAll({ type: "all" })).map(({ id }) => id);
  await copies.change((latest) => advance(latest, open));
  return (await copies.read()).current;
}

/** Takes a waiting update if the learner chose to or nothing is open, and forgets versions that nothing uses. */
function advance({ asked, current, next, chosen, retired = [] }: State, open: string[]): State {
  const taking = current && next && (chosen || open.length === 0);
  // A client is answered from the first version that lists it, so those of an older one stay there.
  const inUse = (taking ? [...retired, { copy: current, clients: open }] : retired).filter(({ clients }) =>
    clients.some((id) => open.includes(id)),
  );
  return { asked, retired: inUse, ...(taking ? { current: next } : { current, next }) };
}

async function copyForOpenPage({ clientId, resultingClientId: worker }: FetchEvent): Promise<Copy | undefined> {
  const versionOf = ({ retired }: State) => retired?.find(({ clients }) => clients.includes(clientId));
  const state = await copies.read();
  const old = versionOf(state);
  if (old && worker) {
    await copies.change((latest) => {
      versionOf(latest)?.clients.push(worker);
      return latest;
    });
  }
  return old?.copy ?? state.current;
}

/** Material changes page without a reload only for the addresses listed here, which the build could not know. */
function sitemap({ pages }: Copy): Response {
  const urls = pages.map((page) => `<url><loc><![CDATA[${root.href}${page}]]></loc></url>`);
  return new Response(`<urlset>${urls.join("")}</urlset>`, { headers: { "Content-Type": "application/xml" } });
}

function notSaved(): Response {
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <meta name="color-scheme" content="light dark"><title>Not saved - Dagschool</title>
    <main style="max-width: 32em; margin: 4em auto; padding: 1em; font: 1.1em/1.6 system-ui">
    <h1>This page is not in your saved copy</h1>
    <p>The site cannot be reached just now. Notebooks are saved only if you tick their box.</p>
    <p><a href="${root.href}">Go to the home page</a></p></main>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}
