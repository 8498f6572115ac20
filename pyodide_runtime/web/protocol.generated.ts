// Written by `make types` from dagschool/protocol. Do not edit.

/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Instant".
 */
export type Instant = string;
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "TaskState".
 */
export type TaskState =
  | "none"
  | "scheduled"
  | "queued"
  | "running"
  | "success"
  | "failed"
  | "skipped"
  | "upstream_failed"
  | "up_for_retry"
  | "up_for_reschedule"
  | "deferred"
  | "removed";
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RunState".
 */
export type RunState = "queued" | "running" | "success" | "failed";
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "LinkKind".
 */
export type LinkKind = "updates" | "scheduled_on" | "waits_for" | "triggers";
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "NoteKind".
 */
export type NoteKind = "info" | "change" | "stand_in" | "shape" | "not_simulated";
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Exercise".
 */
export type Exercise = _Exercise | _Exercise1 | _Exercise2 | _Exercise3 | _Exercise4 | _Exercise5 | _Exercise6;
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "QuestionResult".
 */
export type QuestionResult = "right" | "wrong";
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Database".
 */
export type Database = string | DatabaseScript | FileRequest;
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "SqlValue".
 */
export type SqlValue = string | number | null;
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "FindingKind".
 */
export type FindingKind =
  "skipped_join" | "never_runs" | "green_failure" | "race" | "moving_start_date" | "zero_width_interval";
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "ChangeKind".
 */
export type ChangeKind = "spelling" | "runs" | "dates" | "states";

export interface Operations {
  assessment: AssessmentOperation;
  assessment_report: AssessmentReportOperation;
  check: CheckOperation;
  dag_review: DagReviewOperation;
  dag_upgrade: DagUpgradeOperation;
  download: DownloadOperation;
  drill: DrillOperation;
  due_ideas: DueIdeasOperation;
  folder: FolderOperation;
  folder_file: FolderFileOperation;
  folder_report: FolderReportOperation;
  local_times: LocalTimesOperation;
  playground: PlaygroundOperation;
  python: PythonOperation;
  races: RacesOperation;
  rerun: RerunOperation;
  result_code: ResultCodeOperation;
  rules: RulesOperation;
  simulate: SimulateOperation;
  sql: SqlOperation;
  tally: TallyOperation;
  tally_csv: TallyCsvOperation;
  timeline: TimelineOperation;
  unzip: UnzipOperation;
  upcoming: UpcomingOperation;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "assessment_operation".
 */
export interface AssessmentOperation {
  request: AssessmentRequest;
  response: Questions;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "AssessmentRequest".
 */
export interface AssessmentRequest {
  assessment: string;
  seed: number;
  exercises: {
    [k: string]: string[];
  };
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Questions".
 */
export interface Questions {
  questions: Question[];
}
/**
 * A drill by its name, or an exercise of the course by its id.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Question".
 */
export interface Question {
  subject: string;
  drill?: string;
  exercise?: string;
  result?: "right" | "wrong";
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "assessment_report_operation".
 */
export interface AssessmentReportOperation {
  request: Questions;
  response: AssessmentReport;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "AssessmentReport".
 */
export interface AssessmentReport {
  right: number;
  asked: number;
  topics: ScoredTopic[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "ScoredTopic".
 */
export interface ScoredTopic {
  topic: string;
  right: number;
  rating: "strong" | "mixed" | "weak";
  questions: ScoredQuestion[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "ScoredQuestion".
 */
export interface ScoredQuestion {
  index: number;
  result: ("right" | "wrong") | "unanswered";
  idea: Idea | null;
}
/**
 * A common belief, or a skill.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Idea".
 */
export interface Idea {
  id: string;
  title: string;
  truth: string;
  lesson: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "check_operation".
 */
export interface CheckOperation {
  request: CheckRequest;
  response: Verdict;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "CheckRequest".
 */
export interface CheckRequest {
  check: {
    [k: string]: unknown;
  };
  answer: unknown;
}
/**
 * Every text here is plain, with code in backticks, and may quote the learner.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Verdict".
 */
export interface Verdict {
  verdict: "pass" | "fail" | "error";
  message: string;
  advice?: string;
  belief?: Belief;
  problem?: Problem;
  replay?: VerdictReplay;
  marks?: Mark[];
  feedback?: Feedback[];
  rows?: Rows;
}
/**
 * A common mistake: what people think, and what is so.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Belief".
 */
export interface Belief {
  id: string;
  belief: string;
  truth: string;
}
/**
 * A refusal as a reply carries it.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Problem".
 */
export interface Problem {
  message: string;
  line: number | null;
  traceback?: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "VerdictReplay".
 */
export interface VerdictReplay {
  dag: DagView;
  run: number;
  tasks: string[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "DagView".
 */
export interface DagView {
  dag_id: string;
  airflow: number;
  schedule: string;
  mermaid: string;
  tasks: TaskView[];
  runs: RunView[];
  links: LinkView[];
  paused: boolean;
  why_no_run: string[];
  notes: Note[];
  overview?: Overview;
  others?: DagView[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "TaskView".
 */
export interface TaskView {
  task_id: string;
  node: string;
  operator: string;
  kind: "task" | "branch" | "short_circuit" | "sensor" | "setup" | "teardown";
  trigger_rule: string;
  retries: number;
  mapped: boolean;
  parents: string[];
  line: number | null;
  file?: string;
  stand_in: boolean;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RunView".
 */
export interface RunView {
  logical_date: string | null;
  data_interval_start: string | null;
  data_interval_end: string | null;
  run_after: string;
  run_state: "queued" | "running" | "success" | "failed";
  tasks: InstanceView[];
  run_id: string;
  run_type: "scheduled" | "manual" | "backfill" | "asset_triggered" | "operator_triggered" | "dataset_triggered";
  why: string;
  made_by: RunOrigin | null;
  waits: WaitView[];
  started_at: string | null;
  ended_at: string | null;
  events: RunEvent[];
  tries: TryView[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "InstanceView".
 */
export interface InstanceView {
  task_id: string;
  map_index: number;
  state:
    | (
        | "none"
        | "scheduled"
        | "queued"
        | "running"
        | "success"
        | "failed"
        | "skipped"
        | "upstream_failed"
        | "up_for_retry"
        | "up_for_reschedule"
        | "deferred"
        | "removed"
      )
    | null;
  try_number: number;
}
/**
 * The task in another run that made this one.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RunOrigin".
 */
export interface RunOrigin {
  dag_id: string;
  run_id: string;
  task_id: string;
  why: string;
}
/**
 * The runs of another DAG that a sensor looks for.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "WaitView".
 */
export interface WaitView {
  task_id: string;
  map_index: number;
  dag_id: string;
  logical_dates: string[];
  why: string;
}
/**
 * One change of state. Applying a run's events in order replays it.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RunEvent".
 */
export interface RunEvent {
  task_id: string;
  map_index: number;
  frame: number;
  at: string;
  state:
    | "none"
    | "scheduled"
    | "queued"
    | "running"
    | "success"
    | "failed"
    | "skipped"
    | "upstream_failed"
    | "up_for_retry"
    | "up_for_reschedule"
    | "deferred"
    | "removed";
  try_number: number;
  task_state:
    | "none"
    | "scheduled"
    | "queued"
    | "running"
    | "success"
    | "failed"
    | "skipped"
    | "upstream_failed"
    | "up_for_retry"
    | "up_for_reschedule"
    | "deferred"
    | "removed";
  why: string;
  roots: string[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "TryView".
 */
export interface TryView {
  task_id: string;
  map_index: number;
  try_number: number;
  state:
    | "none"
    | "scheduled"
    | "queued"
    | "running"
    | "success"
    | "failed"
    | "skipped"
    | "upstream_failed"
    | "up_for_retry"
    | "up_for_reschedule"
    | "deferred"
    | "removed";
  frame: number;
  started_at: string;
  ended_at: string;
  log: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "LinkView".
 */
export interface LinkView {
  kind: "updates" | "scheduled_on" | "waits_for" | "triggers";
  task_id: string | null;
  target: string;
}
/**
 * Something that the reader must know to trust a result, such as a stand-in or a deprecated import.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Note".
 */
export interface Note {
  message: string;
  line: number | null;
  kind: "info" | "change" | "stand_in" | "shape" | "not_simulated";
  file: string;
}
/**
 * All DAGs and assets. A step is an index into `times` and `positions`.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Overview".
 */
export interface Overview {
  title: string;
  summary: string;
  mermaid: string;
  nodes: OverviewNode[];
  times: string[];
  positions: number[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "OverviewNode".
 */
export interface OverviewNode {
  kind: "dag" | "asset";
  name: string;
  title: string;
  node: string;
  parents: string[];
  changes: NodeChange[];
  runs: RunTrack[];
  reasons: Reason[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "NodeChange".
 */
export interface NodeChange {
  step: number;
  state:
    | "none"
    | "scheduled"
    | "queued"
    | "running"
    | "success"
    | "failed"
    | "skipped"
    | "upstream_failed"
    | "up_for_retry"
    | "up_for_reschedule"
    | "deferred"
    | "removed";
  caption: string;
}
/**
 * A run on the shared timeline.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RunTrack".
 */
export interface RunTrack {
  run_id: string;
  row: number;
  frames: number[];
  changes: RunChange[];
  reasons: Reason[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RunChange".
 */
export interface RunChange {
  step: number;
  state: "queued" | "running" | "success" | "failed";
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Reason".
 */
export interface Reason {
  task_id: string | null;
  map_index: number;
  text: string;
  places: Place[];
}
/**
 * A DAG, a run or a task that an explanation leads on to.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Place".
 */
export interface Place {
  dag_id: string;
  run_id: string | null;
  task_id: string | null;
  label: string;
  state:
    | (
        | "none"
        | "scheduled"
        | "queued"
        | "running"
        | "success"
        | "failed"
        | "skipped"
        | "upstream_failed"
        | "up_for_retry"
        | "up_for_reschedule"
        | "deferred"
        | "removed"
      )
    | null;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Mark".
 */
export interface Mark {
  key: string;
  right: boolean;
  given: string;
  actual: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Feedback".
 */
export interface Feedback {
  key: string;
  text: string;
  right: boolean;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Rows".
 */
export interface Rows {
  inputs: Table[];
  expected: Table;
  actual: Table;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Table".
 */
export interface Table {
  title: string;
  columns: string[];
  rows: (string | number | null)[][];
  marked: number[];
  cells?: number[][];
  omitted?: number;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "dag_review_operation".
 */
export interface DagReviewOperation {
  request: FileRequest;
  response: DagReview;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "FileRequest".
 */
export interface FileRequest {
  source: string;
  scenario?: Scenario;
  folder?: FolderFile;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Scenario".
 */
export interface Scenario {
  fail?: string[];
  skip?: string[];
  succeed?: string[];
  flaky?: {
    [k: string]: number;
  };
  choose?: {
    [k: string]: string[] | boolean;
  };
  lengths?: {
    [k: string]: number;
  };
  minutes?: {
    [k: string]: number;
  };
  params?: {
    [k: string]: unknown;
  };
  variables?: {
    [k: string]: string;
  };
  pools?: {
    [k: string]: number;
  };
  dag?: string;
  what_if?: boolean;
  stand_ins?: boolean;
  airflow2?: boolean;
  airflow3?: boolean;
  warehouse?: string;
  logical_date?: string;
  steps?: Step[];
  order?: string[];
}
/**
 * Does exactly one thing. `simulation.scenario.STEPS` says which keys go together.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Step".
 */
export interface Step {
  at?: string;
  together?: boolean;
  dag?: string;
  trigger?: string | null;
  conf?: {
    [k: string]: unknown;
  };
  unpause_until?: string;
  paused?: boolean;
  /**
   * @minItems 2
   * @maxItems 2
   */
  backfill?: [string, string];
  reprocess?: "none" | "failed" | "completed";
  clear?: string[];
  downstream?: boolean;
  exactly?: boolean;
  mark?: {
    [k: string]: "success" | "failed";
  };
  mark_run?: "success" | "failed";
  run?: string;
  sql?: string;
  suppose?: Overrides;
  deploy?: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Overrides".
 */
export interface Overrides {
  fail?: string[];
  skip?: string[];
  succeed?: string[];
  flaky?: {
    [k: string]: number;
  };
  choose?: {
    [k: string]: string[] | boolean;
  };
  lengths?: {
    [k: string]: number;
  };
  minutes?: {
    [k: string]: number;
  };
  params?: {
    [k: string]: unknown;
  };
  variables?: {
    [k: string]: string;
  };
  pools?: {
    [k: string]: number;
  };
}
/**
 * A DAG file of the folder that the page has put in Python's file system.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "FolderFile".
 */
export interface FolderFile {
  root: string;
  file: string;
  revision?: number;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "DagReview".
 */
export interface DagReview {
  dag_id: string;
  airflow: number;
  task_ids: string[];
  findings: Finding[];
  gaps: string[];
  notes: Note[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Finding".
 */
export interface Finding {
  kind: "skipped_join" | "never_runs" | "green_failure" | "race" | "moving_start_date" | "zero_width_interval";
  task_id: string | null;
  file: string;
  line: number | null;
  message: string;
  why: string;
  fix: string;
  lesson: string;
  replays: FindingReplay[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "FindingReplay".
 */
export interface FindingReplay {
  label: string;
  scenario: Scenario;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "dag_upgrade_operation".
 */
export interface DagUpgradeOperation {
  request: FileRequest;
  response: UpgradeReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "UpgradeReply".
 */
export interface UpgradeReply {
  dag_id: string;
  changes: Change[];
  gaps: string[];
  notes: Note[];
  airflow: number;
  unseen: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Change".
 */
export interface Change {
  kind: "spelling" | "runs" | "dates" | "states";
  file: string;
  line: number | null;
  message: string;
  comparisons: Comparison[];
  edits: Edit[];
}
/**
 * One thing that differs, side by side.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Comparison".
 */
export interface Comparison {
  what: string;
  airflow2: string;
  airflow3: string;
}
/**
 * An argument of `DAG(...)`, spelt so that both versions take it.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Edit".
 */
export interface Edit {
  argument: string;
  value: string;
  imports: string[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "download_operation".
 */
export interface DownloadOperation {
  request: CellRequest;
  response: DownloadReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "CellRequest".
 */
export interface CellRequest {
  source: string;
  scenario?: Scenario;
  edited?: boolean;
  under_test?: UnderTest;
}
/**
 * A DAG file, and the name that its tests import it by.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "UnderTest".
 */
export interface UnderTest {
  module: string;
  source: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "DownloadReply".
 */
export interface DownloadReply {
  fallback?: Fallback;
  name: string;
  zip: string;
  left_behind: string[];
}
/**
 * Why `edited` code could not run under its scenario, and what it ran under instead.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Fallback".
 */
export interface Fallback {
  reason: string;
  scenario: Scenario;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "drill_operation".
 */
export interface DrillOperation {
  request: NamedDrillRequest | RandomDrillRequest;
  response: Drill;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "NamedDrillRequest".
 */
export interface NamedDrillRequest {
  name: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RandomDrillRequest".
 */
export interface RandomDrillRequest {
  kind?: string;
  level: number;
  seed: number;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Drill".
 */
export interface Drill {
  name: string;
  kind: string;
  level: number;
  idea: Idea;
  idea_by_mark: {
    [k: string]: Idea;
  };
  exercise: _Exercise | _Exercise1 | _Exercise2 | _Exercise3 | _Exercise4 | _Exercise5 | _Exercise6;
}
/**
 * `prompt`, `hints` and `explanation` are Markdown.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "_Exercise_Literal__dag___DagQuestion_str_".
 */
export interface _Exercise {
  id: string;
  kind: "dag";
  label?: string;
  title: string;
  prompt: string;
  hints: string[];
  explanation: string;
  question: DagQuestion;
  solution: string;
  check: {
    [k: string]: unknown;
  };
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "DagQuestion".
 */
export interface DagQuestion {
  starter: string;
  continues?: PreviousStage;
  scenario: Scenario;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "PreviousStage".
 */
export interface PreviousStage {
  id: string;
  title: string;
  solution: string;
}
/**
 * `prompt`, `hints` and `explanation` are Markdown.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "_Exercise_Literal__sql___SqlQuestion_str_".
 */
export interface _Exercise1 {
  id: string;
  kind: "sql";
  label?: string;
  title: string;
  prompt: string;
  hints: string[];
  explanation: string;
  question: SqlQuestion;
  solution: string;
  check: {
    [k: string]: unknown;
  };
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "SqlQuestion".
 */
export interface SqlQuestion {
  starter: string;
  database: string | DatabaseScript | FileRequest;
}
/**
 * Statements that fill an empty database, or add to a named one.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "DatabaseScript".
 */
export interface DatabaseScript {
  script: string;
  name?: string;
}
/**
 * `prompt`, `hints` and `explanation` are Markdown.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "_Exercise_Literal__states___StatesQuestion_StatesAnswer_".
 */
export interface _Exercise2 {
  id: string;
  kind: "states";
  label?: string;
  title: string;
  prompt: string;
  hints: string[];
  explanation: string;
  question: StatesQuestion;
  solution: StatesAnswer;
  check: {
    [k: string]: unknown;
  };
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "StatesQuestion".
 */
export interface StatesQuestion {
  source: string;
  dag: DagView;
  tasks: string[];
  states: (
    | "none"
    | "scheduled"
    | "queued"
    | "running"
    | "success"
    | "failed"
    | "skipped"
    | "upstream_failed"
    | "up_for_retry"
    | "up_for_reschedule"
    | "deferred"
    | "removed"
  )[];
  run_states: ("queued" | "running" | "success" | "failed")[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "StatesAnswer".
 */
export interface StatesAnswer {
  tasks: {
    [k: string]:
      | "none"
      | "scheduled"
      | "queued"
      | "running"
      | "success"
      | "failed"
      | "skipped"
      | "upstream_failed"
      | "up_for_retry"
      | "up_for_reschedule"
      | "deferred"
      | "removed";
  };
  run_state: ("queued" | "running" | "success" | "failed") | null;
}
/**
 * `prompt`, `hints` and `explanation` are Markdown.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "_Exercise_Literal__dates___DatesQuestion_dict_str__str__".
 */
export interface _Exercise3 {
  id: string;
  kind: "dates";
  label?: string;
  title: string;
  prompt: string;
  hints: string[];
  explanation: string;
  question: DatesQuestion;
  solution: {
    [k: string]: string;
  };
  check: {
    [k: string]: unknown;
  };
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "DatesQuestion".
 */
export interface DatesQuestion {
  source: string;
  blanks: Blank[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Blank".
 */
export interface Blank {
  key: string;
  label: string;
  example: string;
}
/**
 * `prompt`, `hints` and `explanation` are Markdown.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "_Exercise_Literal__choice___ChoiceQuestion_list_str__".
 */
export interface _Exercise4 {
  id: string;
  kind: "choice";
  label?: string;
  title: string;
  prompt: string;
  hints: string[];
  explanation: string;
  question: ChoiceQuestion;
  solution: string[];
  check: {
    [k: string]: unknown;
  };
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "ChoiceQuestion".
 */
export interface ChoiceQuestion {
  choices: Choice[];
  several: boolean;
  source?: string;
  dag?: DagView;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Choice".
 */
export interface Choice {
  key: string;
  text: string;
}
/**
 * `prompt`, `hints` and `explanation` are Markdown.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "_Exercise_Literal__clear___ClearQuestion_list_Step__".
 */
export interface _Exercise5 {
  id: string;
  kind: "clear";
  label?: string;
  title: string;
  prompt: string;
  hints: string[];
  explanation: string;
  question: ClearQuestion;
  solution: Step[];
  check: {
    [k: string]: unknown;
  };
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "ClearQuestion".
 */
export interface ClearQuestion {
  source: string;
  scenario: Scenario;
  dag: DagView;
  allow: ("clear" | "mark" | "backfill")[];
}
/**
 * `prompt`, `hints` and `explanation` are Markdown.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "_Exercise_Literal__tests___TestsQuestion_str_".
 */
export interface _Exercise6 {
  id: string;
  kind: "tests";
  label?: string;
  title: string;
  prompt: string;
  hints: string[];
  explanation: string;
  question: TestsQuestion;
  solution: string;
  check: {
    [k: string]: unknown;
  };
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "TestsQuestion".
 */
export interface TestsQuestion {
  module: string;
  source: string;
  starter: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "due_ideas_operation".
 */
export interface DueIdeasOperation {
  request: DueIdeasRequest;
  response: DueIdeas;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "DueIdeasRequest".
 */
export interface DueIdeasRequest {
  history: {
    [k: string]: IdeaHistory;
  };
  now: number;
  seed: number;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "IdeaHistory".
 */
export interface IdeaHistory {
  missed: number;
  right: number[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "DueIdeas".
 */
export interface DueIdeas {
  needed: number;
  ideas: IdeaProgress[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "IdeaProgress".
 */
export interface IdeaProgress {
  idea: Idea;
  streak: number;
  due: number;
  status: "due" | "waiting" | "learnt";
  drill: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "folder_operation".
 */
export interface FolderOperation {
  request: FolderRequest;
  response: FolderReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "FolderRequest".
 */
export interface FolderRequest {
  question: "list" | "review" | "upgrade";
  root?: string;
  scenario?: Scenario;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "FolderReply".
 */
export interface FolderReply {
  roots: string[];
  root: string;
  files: string[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "folder_file_operation".
 */
export interface FolderFileOperation {
  request: FolderFileRequest;
  response: FolderFileReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "FolderFileRequest".
 */
export interface FolderFileRequest {
  question: "list" | "review" | "upgrade";
  folder: FolderFile;
  scenario?: Scenario;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "FolderFileReply".
 */
export interface FolderFileReply {
  lines: ReportLine[];
}
/**
 * A DAG, or a file that gave an `error` or was `skipped`. It is what the command prints with `--json`.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "ReportLine".
 */
export interface ReportLine {
  file: string;
  error?: string;
  line?: number | null;
  skipped?: string;
  dag_id?: string;
  airflow?: number;
  findings?: Finding[];
  changes?: Change[];
  gaps?: string[];
  notes?: Note[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "folder_report_operation".
 */
export interface FolderReportOperation {
  request: FolderReportRequest;
  response: FolderReport;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "FolderReportRequest".
 */
export interface FolderReportRequest {
  lines: {
    [k: string]: unknown;
  }[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "FolderReport".
 */
export interface FolderReport {
  lines: ReportLine[];
  summary: string;
  unseen: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "local_times_operation".
 */
export interface LocalTimesOperation {
  request: LocalTimesRequest;
  response: LocalTimesReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "LocalTimesRequest".
 */
export interface LocalTimesRequest {
  source: string;
  scenario?: Scenario;
  folder?: FolderFile;
  times: string[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "LocalTimesReply".
 */
export interface LocalTimesReply {
  instants: string[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "playground_operation".
 */
export interface PlaygroundOperation {
  request: FileRequest;
  response: PlaygroundReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "PlaygroundReply".
 */
export interface PlaygroundReply {
  stdout: string;
  dag_ids: string[];
  variables: string[];
  scenario: Scenario;
  dropped: string[];
  view: DagView;
  dates: {
    [k: string]: TimelineView;
  };
  choices: {
    [k: string]: (string[] | boolean)[];
  };
  lengths: {
    [k: string]: string;
  };
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "TimelineView".
 */
export interface TimelineView {
  code: string | null;
  timezone: string;
  ticks: AxisMark[];
  landmarks: AxisMark[];
  runs: TimelineRun[];
  more: boolean;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "AxisMark".
 */
export interface AxisMark {
  x: number;
  label: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "TimelineRun".
 */
export interface TimelineRun {
  run_type: string;
  state: ("queued" | "running" | "success" | "failed") | null;
  covers: string;
  interval: [number, number] | null;
  when: string;
  starts: number[];
  dates: NamedDate[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "NamedDate".
 */
export interface NamedDate {
  name: string;
  utc: string | null;
  local: string | null;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "python_operation".
 */
export interface PythonOperation {
  request: CellRequest;
  response: PythonReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "PythonReply".
 */
export interface PythonReply {
  fallback?: Fallback;
  stdout: string;
  value: string | null;
  dags: DagView[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "races_operation".
 */
export interface RacesOperation {
  request: CellRequest;
  response: RacesReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RacesReply".
 */
export interface RacesReply {
  fallback?: Fallback;
  outcomes: DagView[];
  complete: boolean;
  differing: string[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "rerun_operation".
 */
export interface RerunOperation {
  request: RerunRequest;
  response: RerunReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RerunRequest".
 */
export interface RerunRequest {
  source: string;
  scenario?: Scenario;
  folder?: FolderFile;
  open?: string;
  run: string;
  task_id: string;
  downstream?: boolean;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RerunReply".
 */
export interface RerunReply {
  rerun: string[];
  idle: string[];
  summary: string;
  view: DagView;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "result_code_operation".
 */
export interface ResultCodeOperation {
  request: ResultCodeRequest;
  response: ResultCodeReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "ResultCodeRequest".
 */
export interface ResultCodeRequest {
  sender: number;
  name?: string;
  made_at: number;
  exercises: {
    [k: string]: ExerciseProgress;
  };
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "ExerciseProgress".
 */
export interface ExerciseProgress {
  attempts: number;
  hints: number;
  solved: boolean;
  solutionSeen: boolean;
  beliefs: string[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "ResultCodeReply".
 */
export interface ResultCodeReply {
  code: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "rules_operation".
 */
export interface RulesOperation {
  request: RulesRequest;
  response: RulesReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RulesRequest".
 */
export interface RulesRequest {
  parents: (
    | "none"
    | "scheduled"
    | "queued"
    | "running"
    | "success"
    | "failed"
    | "skipped"
    | "upstream_failed"
    | "up_for_retry"
    | "up_for_reschedule"
    | "deferred"
    | "removed"
  )[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RulesReply".
 */
export interface RulesReply {
  verdicts: RuleVerdict[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RuleVerdict".
 */
export interface RuleVerdict {
  rule: string;
  verdict: "run" | "wait" | "skipped" | "upstream_failed";
  why: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "simulate_operation".
 */
export interface SimulateOperation {
  request: SimulateRequest;
  response: DagView;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "SimulateRequest".
 */
export interface SimulateRequest {
  source: string;
  scenario?: Scenario;
  folder?: FolderFile;
  open?: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "sql_operation".
 */
export interface SqlOperation {
  request: SqlRequest;
  response: SqlReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "SqlRequest".
 */
export interface SqlRequest {
  query: string;
  database?: string | DatabaseScript | FileRequest;
}
/**
 * The rows of the last statement that returns any. `schema` and `notes` also come with an error.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "SqlReply".
 */
export interface SqlReply {
  columns: string[];
  rows: (string | number | null)[][];
  truncated: boolean;
  schema: TableSchema[];
  notes: Note[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "TableSchema".
 */
export interface TableSchema {
  name: string;
  columns: Column[];
  rows: number;
  group: "metadata" | "warehouse";
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Column".
 */
export interface Column {
  name: string;
  type: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "tally_operation".
 */
export interface TallyOperation {
  request: TallyRequest;
  response: Tally;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "TallyRequest".
 */
export interface TallyRequest {
  log: string;
  course?: CourseExercise[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "CourseExercise".
 */
export interface CourseExercise {
  id: string;
  title: string;
  lesson: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "Tally".
 */
export interface Tally {
  codes: number;
  learners: LearnerTally[];
  exercises: ExerciseTally[];
  beliefs: BeliefTally[];
  unread: UnreadCode[];
  doubts: string[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "LearnerTally".
 */
export interface LearnerTally {
  name: string;
  solved: number;
  stuck: number;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "ExerciseTally".
 */
export interface ExerciseTally {
  id: string;
  title: string;
  lesson: string;
  solved: number;
  helped: number;
  untried: number;
  stuck: StuckLearner[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "StuckLearner".
 */
export interface StuckLearner {
  name: string;
  attempts: number;
  hints: number;
  solution_seen: boolean;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "BeliefTally".
 */
export interface BeliefTally {
  id: string;
  belief: string;
  truth: string;
  names: string[];
  exercises: string[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "UnreadCode".
 */
export interface UnreadCode {
  line: number;
  excerpt: string;
  problem: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "tally_csv_operation".
 */
export interface TallyCsvOperation {
  request: TallyRequest;
  response: CsvReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "CsvReply".
 */
export interface CsvReply {
  csv: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "timeline_operation".
 */
export interface TimelineOperation {
  request: DagTimelineRequest | ScheduleSettings;
  response: TimelineView;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "DagTimelineRequest".
 */
export interface DagTimelineRequest {
  source: string;
  scenario?: Scenario;
  timezone?: string;
}
/**
 * Local times are written as `2026-03-01` or `2026-03-01 06:00`, in `timezone`.
 *
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "ScheduleSettings".
 */
export interface ScheduleSettings {
  schedule?: string;
  timezone?: string;
  timetable?: "trigger" | "interval";
  catchup?: boolean;
  start_date?: string;
  unpaused?: string;
  runs?: number;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "unzip_operation".
 */
export interface UnzipOperation {
  request: UnzipRequest;
  response: UnzipReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "UnzipRequest".
 */
export interface UnzipRequest {
  path: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "UnzipReply".
 */
export interface UnzipReply {
  files: {
    [k: string]: string;
  };
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "upcoming_operation".
 */
export interface UpcomingOperation {
  request: UpcomingRequest;
  response: UpcomingReply;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "UpcomingRequest".
 */
export interface UpcomingRequest {
  source: string;
  scenario?: Scenario;
  folder?: FolderFile;
  now: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "UpcomingReply".
 */
export interface UpcomingReply {
  summary: string;
  chart: TimelineView;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "DagRequest".
 */
export interface DagRequest {
  source: string;
  scenario?: Scenario;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "InstanceKey".
 */
export interface InstanceKey {
  task_id: string;
  map_index: number;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RunDatesView".
 */
export interface RunDatesView {
  logical_date: string | null;
  data_interval_start: string | null;
  data_interval_end: string | null;
  run_after: string;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "RunResult".
 */
export interface RunResult {
  run_state: "queued" | "running" | "success" | "failed";
  tasks: InstanceView[];
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "CellReply".
 */
export interface CellReply {
  fallback?: Fallback;
}
/**
 * This interface was referenced by `Operations`'s JSON-Schema
 * via the `definition` "DagUpgrade".
 */
export interface DagUpgrade {
  dag_id: string;
  changes: Change[];
  gaps: string[];
  notes: Note[];
}
