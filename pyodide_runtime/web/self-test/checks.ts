// Each check does what a lesson does, and throws if the browser cannot.

import { layOutWithin } from "../diagrams/layout";
import { refresh, UNAVAILABLE, whyUnavailable } from "../offline/saver";
import type { Result } from "../protocol";
import { request } from "../runtime/client";
import { isolatedWorker } from "../runtime/isolation";

export interface Check {
  name: string;
  /** Lessons cannot be done without it. */
  needed: boolean;
  /** Gives a few words on what it found. */
  run(): Promise<string>;
  /** What to do if it throws. */
  advice: string;
}

const UPDATE = "Use a current Chrome, Edge, Firefox or Safari.";
const DOWNLOAD =
  "Fix any problem above, check your connection and test again. A work network may block Python's files.";
const EMPTY_WASM_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
const TIMEOUT_MS = 20_000;
const DAG_FILE = `
from datetime import datetime
from airflow.sdk import dag, task

@dag(schedule="@daily", start_date=datetime(2026, 3, 1))
def self_test():
    @task
    def extract():
        return [20, 22]

    @task
    def total(amounts):
        print(sum(amounts))

    total(extract())

self_test()
`;

function answered<T>(result: Result<T>): T {
  if (result.error) throw new Error(result.error.message);
  return result;
}

function expect(holds: unknown, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}

export const CHECKS: Check[] = [
  {
    name: "A current browser",
    needed: true,
    advice: UPDATE,
    async run() {
      expect(CSS.supports("selector(:has(&))"), "It lacks the styles that the pages use.");
      expect("DecompressionStream" in window, "It cannot unpack Python's files.");
      return "It can lay out the pages and unpack files.";
    },
  },
  {
    name: "WebAssembly",
    needed: true,
    advice: `Turn off any lockdown or enhanced security mode for this site. ${UPDATE}`,
    async run() {
      await WebAssembly.instantiate(EMPTY_WASM_MODULE);
      return "It is turned on.";
    },
  },
  {
    name: "Background work",
    needed: true,
    advice: `Turn off script blockers for this site. ${UPDATE}`,
    async run() {
      const worker = isolatedWorker("postMessage(1)");
      await new Promise((resolve, reject) => {
        worker.onmessage = resolve;
        worker.onerror = ({ message }) => reject(new Error(message));
        setTimeout(reject, TIMEOUT_MS, new Error("No reply."));
      }).finally(() => worker.terminate());
      return "A worker started and replied.";
    },
  },
  {
    name: "Python",
    needed: true,
    advice: DOWNLOAD,
    async run() {
      const [run] = answered(await request("simulate", { source: DAG_FILE })).runs;
      expect(run?.run_state === "success" && run.tries.at(-1)?.log.includes("42"), "The DAG gave a wrong result.");
      return "A DAG ran, and one task passed its result to the next.";
    },
  },
  {
    name: "SQL",
    needed: true,
    advice: DOWNLOAD,
    async run() {
      const query = "SELECT count(*) FROM task_instances WHERE state = 'success'";
      const { rows } = answered(await request("sql", { query, database: { source: DAG_FILE } }));
      expect(rows[0]?.[0] === 2, "The query gave a wrong result.");
      return "A query found both tasks of that run.";
    },
  },
  {
    name: "Diagrams",
    needed: true,
    advice: `Check your connection and reload the page. ${UPDATE}`,
    async run() {
      const { nodes, edges } = await layOutWithin("flowchart LR\nextract --> total", innerWidth);
      expect(nodes.size === 2 && edges.length === 1, "The graph came out wrong.");
      return "A graph was laid out.";
    },
  },
  {
    name: "Keeping your work",
    needed: false,
    advice: "Your answers will be lost when you close the tab. Allow site data for this address, or free some space.",
    async run() {
      const key = "dagschool/self-test";
      localStorage.setItem(key, "x".repeat(100_000));
      localStorage.removeItem(key);
      return "Answers are saved in this browser. A private window forgets them when it closes.";
    },
  },
  {
    name: "Working offline",
    needed: false,
    advice: "You will need the network during the class. Allow site data for this address, or free some space.",
    async run() {
      const unavailable = whyUnavailable();
      if (unavailable) throw new Limit(UNAVAILABLE[unavailable]);
      if ((await refresh()).ready) return "The course is saved, and every file is there.";
      const name = "dagschool/self-test";
      await (await caches.open(name)).put(location.href, new Response("x"));
      await caches.delete(name);
      return "This browser can save the course. The button below does that.";
    },
  },
];

/** A failure whose own message says all there is to say. */
export class Limit extends Error {}
