"""What a worker might try, to reach a server or the site's storage."""

# Python has no way to JavaScript. These run in its worker all the same, to show that the worker itself is shut in.
FROM_THE_WORKER = """async (url) => {
    const event = (target) => new Promise((resolve, reject) => {
        target.onopen = target.onmessage = resolve;
        target.onerror = (error) => reject(error.preventDefault()); // Or it would count as the outer worker's own.
        // One that stays silent has reached nothing. The timer also keeps it from being collected meanwhile.
        setTimeout(() => reject(target), 15_000);
    });
    const attempts = {
        fetch: () => fetch(url, { mode: "no-cors" }),
        xhr: () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
        import: () => import(url),
        socket: () => event(new WebSocket(url.replace("http", "ws"))),
        events: () => event(new EventSource(url)),
        worker: () => event(new Worker(`data:text/javascript,fetch("${url}", { mode: "no-cors" })
            .then(() => postMessage(1), reportError)`)),
        indexedDB: () => indexedDB.deleteDatabase("dagschool-runtime"),
        // WebKit gives the worker a `caches`, which must not show the page's.
        caches: async () => { if (!(await caches.keys()).length) throw new Error(); },
        files: () => navigator.storage.getDirectory(),
        localStorage: () => localStorage.clear(),
    };
    // In Firefox, about one worker in a hundred freezes for good when it makes another.
    if (navigator.userAgent.includes("Firefox")) delete attempts.worker;
    const succeeded = [];
    for (const [name, attempt] of Object.entries(attempts)) {
        try { await attempt(); succeeded.push(name); } catch {}
    }
    return succeeded;
}"""
