// Why one task has its state: the engine's reason, its rule, its parents, the root cause, its tries and their logs.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Reasons } from "../overview/reasons";
import type { Target } from "../overview/views";
import type { Reason, RunEvent, TaskView, TryView } from "../protocol";
import { dateAndTime, type Moment } from "./replay";
import { Prose, StateBadge, StateIcon, stateLabel } from "./state";

interface Props {
  task: TaskView;
  moment: Moment;
  onSelect: (taskId: string | undefined) => void;
  onLine?: ((line: number, file?: string) => void) | undefined;
  /** The run's reasons that lie in other DAGs, and the way there. */
  reasons?: Reason[] | undefined;
  onOpen?: (target: Target) => void;
  /** Things to do with the task. */
  children?: ComponentChildren;
}

export function Why({ task, moment, onSelect, onLine, reasons, onOpen, children }: Props) {
  const panel = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = useState<RunEvent>();
  const index = picked?.task_id === task.task_id ? picked.map_index : undefined;
  const instances = moment.instances(task.task_id);
  const event = instances.find((each) => each.map_index === index) ?? moment.reason(task.task_id);
  const tries = moment.run.tries.filter(
    (each) => each.task_id === task.task_id && each.map_index === event?.map_index && each.frame <= moment.frame,
  );
  const links = (taskIds: string[]) =>
    taskIds.map((taskId) => (
      <button type="button" class="chip" key={taskId} onClick={() => follow(taskId)}>
        {taskId} <StateBadge state={moment.stateOf(taskId)} />
      </button>
    ));
  const { line } = task;
  const isAboutIt = (each: Reason) => each.task_id === task.task_id && [-1, event?.map_index].includes(each.map_index);

  // The button that was pressed is about to go, so both of these find the keyboard a new place first.
  function follow(taskId: string) {
    panel.current?.focus({ preventScroll: true });
    onSelect(taskId);
  }
  function close() {
    const opener = panel.current?.closest(".picture")?.querySelector<HTMLElement>('[data-state][aria-pressed="true"]');
    opener?.focus({ preventScroll: true });
    onSelect(undefined);
  }

  return (
    <div class="why" data-why={task.task_id} ref={panel} tabindex={-1}>
      <div class="why-title">
        <strong data-as-spelled>{task.task_id}</strong>
        <StateBadge state={moment.stateOf(task.task_id)} />
        <span class="ds-muted">
          {task.operator}
          {task.stand_in && " (a stand-in)"}
        </span>
        {onLine && line && (
          <button type="button" class="chip" onClick={() => onLine(line, task.file)}>
            {task.file && `${task.file}, `}line {line}
          </button>
        )}
        <button type="button" class="ds-button ds-quiet" aria-label="Close" onClick={close}>
          ×
        </button>
      </div>
      {event && event.map_index >= 0 && (
        <fieldset class="chips" data-as-spelled aria-label="Mapped instances">
          {instances.map((each) => (
            <button
              type="button"
              class="chip"
              key={each.map_index}
              aria-pressed={each === event}
              aria-label={`[${each.map_index}] ${stateLabel(each.state)}`}
              onClick={() => setPicked(each)}
            >
              <StateIcon state={each.state} /> [{each.map_index}]{each === event && ` ${stateLabel(each.state)}`}
            </button>
          ))}
        </fieldset>
      )}
      <p>{event ? <Prose text={event.why} /> : "The scheduler has decided nothing about this task yet."}</p>
      {onOpen && <Reasons reasons={reasons?.filter(isAboutIt)} onOpen={onOpen} />}
      {children}
      <dl class="facts">
        <dt>Rule</dt>
        <dd>
          <code>{task.trigger_rule}</code>
        </dd>
        <dt>Upstream</dt>
        <dd class="chips" data-as-spelled>
          {task.parents.length ? links(task.parents) : "None"}
        </dd>
        {!!event?.roots.length && (
          <>
            <dt>Root cause</dt>
            <dd class="chips" data-as-spelled>
              {links(event.roots)}
            </dd>
          </>
        )}
        <dt>Tries</dt>
        <dd>
          {tries.map((each) => (
            <Try key={each.frame} attempt={each} open={each === tries.at(-1)} />
          ))}
          {!tries.length && (event?.state === "running" ? "The first is under way." : "None, so there is no log.")}
        </dd>
      </dl>
    </div>
  );
}

function Try({ attempt, open }: { attempt: TryView; open: boolean }) {
  return (
    <details class="fold" open={open}>
      <summary>
        Try {attempt.try_number} <StateBadge state={attempt.state} />{" "}
        <span class="ds-muted why-started">started {dateAndTime(attempt.started_at)} UTC</span>
      </summary>
      <pre class="log" tabindex={0}>
        {attempt.log || "The log is empty."}
      </pre>
    </details>
  );
}
