// A folder's DAGs and load errors, and the review or the upgrade of them all.

import { useEffect, useMemo, useState } from "preact/hooks";
import { Waiting } from "../cells/output";
import { counted } from "../cells/table";
import { Choice } from "../diagrams/choice";
import { Prose } from "../diagrams/state";
import type { ReportLine } from "../protocol";
import type { Folder } from "./folder";
import { affectsResult, Gaps, LineChip, type OnLine } from "./notes";
import { FindingView } from "./review";
import { ChangeView } from "./upgrade";
import { inputsOf, type Question, type Report, useReport } from "./use-report";

interface Props {
  folder: Folder;
  /** The id of the DAG that is played. */
  playing: string | undefined;
  onPlay(file: string, dagId?: string): void;
  onRoot(): void;
  onLine: OnLine;
}

const BUTTONS: Record<Question, string> = { list: "List the DAGs", review: "Review all", upgrade: "Upgrade all" };

export function FolderPanel(props: Props) {
  const { folder, onPlay } = props;
  const { report, roots, ask, stop } = useReport(folder, (lines) => {
    const first = lines.find((line) => line.dag_id);
    if (first && !folder.choices.played) play(first, lines);
  });
  useEffect(() => void ask("list"), []);

  /** A file's DAGs run together, so one is named only where there is a choice. */
  function play({ file, dag_id }: ReportLine, among = report?.lines ?? []) {
    onPlay(file, among.filter((line) => line.file === file).length > 1 ? dag_id : undefined);
  }
  function setRoot(root: string) {
    folder.choose({ root, played: undefined });
    props.onRoot();
    void ask("list");
  }

  return (
    <section class="ds-card playground-folder" aria-label="Your folder">
      <div class="playground-line">
        <strong>{folder.label.name}</strong>
        <span class="ds-muted">{counted(folder.paths.length, "file")}</span>
        {roots.length > 1 && (
          <label class="playground-line">
            DAGs folder
            <select
              class="ds-field"
              value={folder.choices.root}
              onChange={(event) => setRoot(event.currentTarget.value)}
            >
              {roots.map((root) => (
                <option key={root} value={root}>
                  {root || "all the files"}
                </option>
              ))}
            </select>
          </label>
        )}
        <div class="ds-toolbar-end">
          <Choice
            label="What to ask of every file"
            options={Object.keys(BUTTONS) as Question[]}
            value={report?.question}
            onChange={ask}
            show={(question) => BUTTONS[question]}
          />
        </div>
      </div>
      {!folder.isSaved && (
        <p class="ds-notice" role="alert">
          This browser's storage is full or blocked, so this folder is not saved. Download each file that you edit.
        </p>
      )}
      {report?.running && (
        <div class="playground-line">
          <progress aria-label="Files done" max={report.total || 1} value={report.done} />
          {report.total ? `${report.done} of ${counted(report.total, "file")}` : <Waiting />}
          <button type="button" class="ds-button ds-quiet" onClick={stop}>
            Stop here
          </button>
        </div>
      )}
      <p role="status">{report && !report.running && <Prose text={status(report, folder)} />}</p>
      {report && <Lines {...props} report={report} play={play} />}
    </section>
  );
}

function status({ error, summary, done, total, askedOf, question }: Report, folder: Folder): string {
  const stopped = done < total && `Stopped after ${done} of ${counted(total, "file")}.`;
  const stale = askedOf !== inputsOf(folder) && `The folder has changed since. Press ${BUTTONS[question]} again.`;
  return [stopped, error ?? summary, stale].filter(Boolean).join(" ");
}

const foundIn = (line: ReportLine) => (line.findings ?? line.changes ?? []).length;
const hasSomethingToReport = (line: ReportLine) =>
  foundIn(line) || line.gaps?.length || line.notes?.some((note) => note.kind === "shape");

function Lines(props: Props & { report: Report; play(line: ReportLine): void }) {
  const { folder, report, playing, play, onLine } = props;
  const { played } = folder.choices;
  // Kept, so that typing does not draw hundreds of rows again.
  return useMemo(() => {
    const dags = report.lines.filter((line) => line.dag_id);
    const failed = report.lines.filter((line) => !line.dag_id);
    return (
      <div class="playground-report" data-report={report.question} aria-busy={report.running}>
        {report.question === "list" ? (
          <div class="chips">
            {dags.map((line) => (
              <button
                type="button"
                class="chip"
                key={`${line.file} ${line.dag_id}`}
                title={line.file}
                aria-pressed={line.file === played && line.dag_id === playing}
                onClick={() => play(line)}
              >
                {line.dag_id}
              </button>
            ))}
          </div>
        ) : (
          [...dags.filter(foundIn), ...dags.filter((line) => !foundIn(line) && hasSomethingToReport(line))].map(
            (line) => <DagLine key={`${report.question} ${line.file} ${line.dag_id}`} {...props} line={line} />,
          )
        )}
        {report.question === "list" &&
          dags.map(({ file, dag_id, gaps = [] }) => (
            <Gaps key={`${file} ${dag_id}`} title={`${dag_id} in ${file}:`} gaps={gaps} />
          ))}
        {failed.map(({ file, line, error, skipped }) => (
          <p key={file} data-load-error={error && file}>
            <LineChip file={file} line={line ?? null} onLine={onLine} />
            <Prose text={error?.replace(`Line ${line}: `, "") ?? skipped ?? ""} />{" "}
            <button type="button" class="chip" aria-label={`Play ${file}`} onClick={() => play({ file })}>
              Play
            </button>
          </p>
        ))}
        {report.question === "upgrade" && report.unseen && (
          <p class="ds-muted">
            <Prose text={report.unseen} />
          </p>
        )}
      </div>
    );
  }, [report, played, playing]);
}

function DagLine({ folder, line, play, onLine }: Props & { line: ReportLine; play(line: ReportLine): void }) {
  const [open, setOpen] = useState(false);
  const work = { source: "", scenario: folder.choices.settings, folder: folder.placeOf(line.file) };
  return (
    <details class="fold" data-dag={line.dag_id} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <strong>{line.dag_id}</strong> in {line.file}: {counted(foundIn(line), line.changes ? "change" : "finding")}
        {!foundIn(line) && ", but not all could be seen"}
      </summary>
      {open && (
        <div class="playground-review">
          <p>
            <button type="button" class="ds-button" onClick={() => play(line)}>
              Play this DAG
            </button>
          </p>
          {line.findings?.map((each, index) => (
            <FindingView key={index} finding={each} work={work} onLine={onLine} />
          ))}
          {line.changes?.map((each, index) => (
            <ChangeView key={index} change={each} onLine={onLine} />
          ))}
          <Gaps title="Not covered." gaps={line.gaps ?? []} />
          {line.notes?.filter(affectsResult).map((note) => (
            <p key={note.message}>
              <LineChip file={note.file} line={note.line} onLine={onLine} />
              <Prose text={note.message} />
            </p>
          ))}
        </div>
      )}
    </details>
  );
}
