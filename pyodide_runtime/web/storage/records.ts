// All that Dagschool keeps for a learner. A collection listed here is saved, exported, imported and reset.

import * as v from "valibot";
import { work } from "../playground/work";

/** Raise it when a stored shape changes. Adding a collection does not need it. */
export const FORMAT_VERSION = 1;

interface Collection<T> {
  schema: v.GenericSchema<T>;
  /** Joins two records with one id on import. Without it, the one here stays and the learner is told of the other. */
  merge?(mine: T, theirs: T, later: T): T;
}

const collection = <T>(schema: v.GenericSchema<T>, merge?: Collection<T>["merge"]): Collection<T> => ({
  schema,
  merge,
});
const lastWriteWins = <T>(_mine: T, _theirs: T, later: T) => later;
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const texts = v.array(v.string());
const textByName = v.record(v.string(), v.string());

const exerciseRecord = v.strictObject({
  /** Checks made, up to and including the first pass. */
  attempts: count,
  /** Hints opened before the first pass. */
  hints: count,
  solved: v.boolean(),
  /** The solution was asked for before the first pass. */
  solutionSeen: v.boolean(),
  /** The ids of the mistaken beliefs that verdicts have named. */
  beliefs: texts,
});
export type ExerciseRecord = v.InferOutput<typeof exerciseRecord>;
export const UNTRIED: ExerciseRecord = { attempts: 0, hints: 0, solved: false, solutionSeen: false, beliefs: [] };

const step = v.union([
  v.strictObject({
    dag: v.optional(v.string()),
    clear: texts,
    run: v.optional(v.string()),
    downstream: v.optional(v.boolean()),
  }),
  v.strictObject({ dag: v.optional(v.string()), mark: textByName, run: v.optional(v.string()) }),
  v.strictObject({
    dag: v.optional(v.string()),
    backfill: v.strictTuple([v.string(), v.string()]),
    reprocess: v.optional(v.string()),
  }),
]);

/** A drill by its name, or an exercise of the course by its id. */
const question = v.strictObject({
  subject: v.string(),
  drill: v.optional(v.string()),
  exercise: v.optional(v.string()),
  result: v.optional(v.picklist(["right", "wrong"])),
});

export const COLLECTIONS = {
  /** By exercise id. */
  exercises: collection(exerciseRecord, (mine, theirs) => ({
    attempts: Math.max(mine.attempts, theirs.attempts),
    hints: Math.max(mine.hints, theirs.hints),
    solved: mine.solved || theirs.solved,
    // A solution that was seen elsewhere takes nothing from a pass that was made without it.
    solutionSeen:
      (mine.solutionSeen || theirs.solutionSeen) && ![mine, theirs].some((each) => each.solved && !each.solutionSeen),
    beliefs: [...new Set([...mine.beliefs, ...theirs.beliefs])],
  })),
  /** What stands in each exercise, by its id. */
  answers: collection(
    v.variant("kind", [
      v.strictObject({ kind: v.picklist(["dag", "sql", "tests"]), answer: v.string() }),
      v.strictObject({
        kind: v.literal("states"),
        answer: v.strictObject({ tasks: textByName, run_state: v.nullable(v.string()) }),
      }),
      v.strictObject({ kind: v.literal("dates"), answer: textByName }),
      v.strictObject({ kind: v.literal("choice"), answer: texts }),
      v.strictObject({ kind: v.literal("clear"), answer: v.array(step) }),
    ]),
  ),
  /** For each idea that was ever missed, by its id: when it last was, and when it has been got right since. */
  ideas: collection(v.strictObject({ missed: count, right: v.array(count) }), (mine, theirs) => {
    const missed = Math.max(mine.missed, theirs.missed);
    return { missed, right: [...new Set([...mine.right, ...theirs.right])].filter((at) => at >= missed) };
  }),
  /** How the first check of each drill went, by its name, and the id of the idea that it showed to be known or not. */
  drills: collection(v.strictObject({ result: v.picklist(["right", "wrong"]), subject: v.string() }), (mine) => mine),
  /** The latest diagnostic and the latest mock interview. Times are in milliseconds since 1970. */
  sittings: collection(
    v.strictObject({
      startedAt: count,
      deadline: v.nullable(count),
      finishedAt: v.nullable(count),
      /** The index of the question on show. */
      place: count,
      questions: v.pipe(v.array(question), v.minLength(1)),
    }),
  ),
  /** The code of each edited cell, by `page#cell`. */
  edits: collection(v.string()),
  /** The heading last read in each lesson that was opened, by lesson id. */
  places: collection(v.string(), lastWriteWins),
  /** The `draft`, each `earlier/…` one, and what was changed of each link, by its fragment. */
  playground: collection(v.object({ ...work.entries, unedited: v.optional(v.boolean()) })),
  switches: collection(v.boolean(), lastWriteWins),
};

export type CollectionName = keyof typeof COLLECTIONS;
export type Value<C extends CollectionName> = (typeof COLLECTIONS)[C] extends Collection<infer T> ? T : never;

export interface Entry<T = unknown> {
  collection: CollectionName;
  id: string;
  /** When it last changed, in milliseconds since 1970. */
  at: number;
  value: T;
}

const envelope = v.strictObject({ collection: v.string(), id: v.string(), at: count, value: v.unknown() });

export function isEntry(candidate: unknown): candidate is Entry {
  if (!v.is(envelope, candidate) || !Object.hasOwn(COLLECTIONS, candidate.collection)) return false;
  return v.is(collectionOf(candidate as Entry).schema, candidate.value);
}

/** The same text for equal values, whatever the order of their keys. */
export function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value) =>
    value instanceof Object && !Array.isArray(value)
      ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
      : value,
  );
}

export function collectionOf({ collection }: Entry): Collection<unknown> {
  return COLLECTIONS[collection] as Collection<unknown>;
}

/** A diagnostic or a mock interview. */
export type Assessment = Value<"sittings">;
/** What a first check showed: the result, and the id of the idea that was known or missed. */
export type Score = Value<"drills">;
