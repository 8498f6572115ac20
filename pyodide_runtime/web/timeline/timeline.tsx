// The `timeline` block: a schedule to change, or the runs of a scenario.

import { useState } from "preact/hooks";
import { Choice, Labelled } from "../diagrams/choice";
import { ReplyView } from "../diagrams/reply-view";
import type { ScheduleSettings, TimelineView } from "../protocol";
import { useId } from "../use-id";
import { useRequest } from "../use-request";
import { Chart } from "./chart";
import "../diagrams/picture.css";

type Control = Exclude<keyof Required<ScheduleSettings>, "runs">;

interface Preset {
  title: string;
  view: TimelineView;
}
interface Props {
  presets: [Preset, ...Preset[]];
  settings: Required<ScheduleSettings> | null;
  controls: Control[];
}

const SCHEDULES = ["@daily", "@hourly", "@weekly", "@monthly", "30 2 * * *", "0 6 * * 1-5", "timedelta(days=1)"];
const TIMETABLES = { trigger: "Trigger (Airflow 3)", interval: "Data interval (Airflow 2)" };

export default function Timeline({ presets, settings, controls }: Props) {
  const [preset, setPreset] = useState(presets[0]);
  if (settings && controls.length)
    return <TimelineWithControls initial={settings} controls={controls} first={preset.view} />;
  return (
    <div class="picture">
      {presets.length > 1 && (
        <div class="picture-controls">
          <Choice label="Scenario" options={presets} value={preset} onChange={setPreset} show={(each) => each.title} />
        </div>
      )}
      <Chart view={preset.view} />
      <Code view={preset.view} />
    </div>
  );
}

function TimelineWithControls({
  initial,
  controls,
  first,
}: {
  initial: Required<ScheduleSettings>;
  controls: Control[];
  first: TimelineView;
}) {
  const [settings, setSettings] = useState(initial);
  const answer = useRequest("timeline", settings, [initial, first]);
  const view = answer.value ?? first;
  const change = (next: Partial<Required<ScheduleSettings>>) => setSettings((before) => ({ ...before, ...next }));
  const field = (key: Exclude<Control, "timetable" | "catchup">, label: string, suggestions: string[] = []) => (
    <Field label={label} value={initial[key]} suggestions={suggestions} onChange={(text) => change({ [key]: text })} />
  );
  const inputs = {
    schedule: field("schedule", "Schedule", SCHEDULES),
    timezone: field("timezone", "Time zone", ["UTC", ...Intl.supportedValuesOf("timeZone")]),
    start_date: field("start_date", "Start date"),
    unpaused: field("unpaused", "Unpaused"),
    timetable: (
      <Labelled label="Timetable">
        <Choice
          label="Timetable"
          options={["trigger", "interval"] as const}
          value={settings.timetable}
          onChange={(timetable) => change({ timetable })}
          show={(timetable) => TIMETABLES[timetable]}
        />
      </Labelled>
    ),
    catchup: (
      <label class="ds-check">
        <input type="checkbox" checked={settings.catchup} onChange={() => change({ catchup: !settings.catchup })} />
        Catchup
      </label>
    ),
  };
  return (
    <div class="picture">
      <div class="picture-controls">{controls.map((control) => inputs[control])}</div>
      <ReplyView answer={answer}>
        <p class="ds-sr-only" role="status">
          {view.runs.length} runs. The first: {view.runs[0]?.covers ?? "none"}.
        </p>
        <Chart view={view} />
        <Code view={view} />
      </ReplyView>
    </div>
  );
}

/** Takes effect on Enter, on leaving the box or on picking a suggestion, so that half a word is never refused. */
function Field(props: { label: string; value: string; suggestions: string[]; onChange: (text: string) => void }) {
  const list = useId();
  const [text, setText] = useState(props.value);
  function type(typed: string) {
    setText(typed);
    if (props.suggestions.includes(typed)) props.onChange(typed);
  }
  return (
    <label class="labelled timeline-field">
      <span class="ds-muted">{props.label}</span>
      <input
        list={props.suggestions.length ? list : undefined}
        value={text}
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        onInput={(event) => type(event.currentTarget.value)}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      />
      <datalist id={list}>
        {props.suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </label>
  );
}

function Code({ view }: { view: TimelineView }) {
  return view.code ? <pre class="ds-listing timeline-code">{view.code}</pre> : null;
}
