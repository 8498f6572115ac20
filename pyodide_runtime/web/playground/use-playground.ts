// What the playground plays, be it a draft or a file of a folder, and what Python made of it.

import { useEffect, useState } from "preact/hooks";
import type { Edit } from "../cells/editor";
import type { Scenario } from "../protocol";
import { start } from "../runtime/client";
import { useRequest } from "../use-request";
import type { Folder } from "./folder";
import { type Drafts, useDrafts } from "./use-drafts";
import { useFolder } from "./use-folder";
import { normalised, type Work } from "./work";

export type PlaygroundState = ReturnType<typeof usePlayground>;

export function usePlayground(starter: Work) {
  const job = useRequest();
  const [refusal, setRefusal] = useState("");
  const [replacedDraft, setReplacedDraft] = useState<Work>();
  const [timesOpened, setTimesOpened] = useState(0);
  const drafts: Drafts = useDrafts(starter, {
    onOpen(next, trusted) {
      folders.close();
      startAfresh();
      if (trusted) run(next);
    },
    onRefusal: setRefusal,
  });
  const folders = useFolder({
    onOpen(next) {
      startAfresh();
      runFolder(next);
    },
    onMissing() {
      drafts.openDraft();
      setRefusal("That folder is not in this browser. A link to a folder does not hold its files.");
    },
  });
  const { folder } = folders;
  const work = folder ? workIn(folder) : drafts.work;
  const outcome = job.outcome?.op === "playground" ? job.outcome : undefined;
  const result = outcome?.result;
  const played = result?.error ? undefined : result;
  const stale =
    outcome && (outcome.body.source !== work.source || outcome.body.folder?.revision !== work.folder?.revision);

  useEffect(start, []);
  useEffect(() => {
    if (played?.dropped.length && !stale) saveScenario(played.scenario);
  }, [played]);

  function startAfresh() {
    setRefusal("");
    job.clear();
    setTimesOpened((count) => count + 1);
  }
  function run(body: Work) {
    void job.start({ op: "playground", body });
  }
  function runFolder(its: Folder) {
    its.mount();
    if (its.choices.played) run(workIn(its));
  }
  function saveScenario(scenario: Scenario) {
    if (!folder) return drafts.change({ source: work.source, scenario });
    folder.setScenario(scenario);
    folders.redraw();
  }
  /** Plays the new scenario at once, unless the reader has yet to press Run. */
  function simulate(scenario: Scenario) {
    saveScenario(scenario);
    if (folder) runFolder(folder);
    else if (outcome) run({ source: work.source, scenario });
  }
  function playFile(file: string, dag?: string) {
    if (!folder) return;
    folder.choose({ played: file, shown: folder.pathOf(file) });
    const scenario = folder.scenarioOf(file);
    folder.setScenario(scenario.dag === dag ? scenario : forDag(scenario, dag));
    startAfresh();
    runFolder(folder);
  }
  function setDraft(next: Work) {
    setReplacedDraft(drafts.draft?.source === next.source ? undefined : drafts.draft);
    drafts.setDraft(next);
  }
  /** A scenario belongs to one file, so another starts with none. A saved file gets its own back, as after Ctrl+Z. */
  function withOwnScenario(source: string): Work {
    const saved = [drafts.draft, ...drafts.others.map(({ value }) => value)].find((each) => each?.source === source);
    return { source, scenario: { ...saved?.scenario, what_if: true } };
  }
  function openSource(source: string) {
    setDraft(withOwnScenario(source));
  }
  function edit(source: string, { replacesAll, pasted }: Edit) {
    if (!replacesAll) return drafts.change({ source, scenario: work.scenario });
    if (pasted) return openSource(normalised(source));
    drafts.replace(withOwnScenario(source));
    setTimesOpened((count) => count + 1);
  }

  return {
    drafts,
    folders,
    work,
    job,
    outcome,
    result,
    played,
    stale,
    refusal,
    replacedDraft,
    timesOpened,
    /** The editor gives its text, which may be a key press ahead of `work`. */
    run: (source = work.source) => (folder ? runFolder(folder) : run({ source, scenario: work.scenario })),
    simulate,
    startDag: (dag: string | undefined) => simulate(forDag(work.scenario, dag)),
    playFile,
    setDraft,
    openSource,
    edit,
    setRefusal,
    startAfresh,
  };
}

/** What else a scenario says is about the tasks of the DAG before. */
const forDag = ({ what_if, variables, airflow2, airflow3 }: Scenario, dag: string | undefined): Scenario => ({
  what_if,
  variables,
  airflow2,
  airflow3,
  dag,
});

function workIn(folder: Folder): Work {
  const { played = "" } = folder.choices;
  return { source: "", scenario: folder.scenarioOf(played), folder: folder.placeOf(played) };
}
