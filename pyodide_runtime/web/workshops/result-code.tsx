// The button that copies a learner's result code.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copyField } from "../copy-and-download";
import { request } from "../runtime/client";
import { lessons } from "../site";
import { store } from "../storage";
import { readSetting, writeSetting } from "../storage/settings";
import "./workshops.css";

const SENDER_KEY = "dagschool/sender";
const NAME_KEY = "dagschool/name";
/** As in `dagschool/service/result_code.py`. */
const MAX_NAME_CHARACTERS = 40;
const local = () => localStorage;

/** This browser's number. It is kept apart from progress, so that a room which imports one file is not one learner. */
function sender(): number {
  const saved = readSetting(local, SENDER_KEY);
  if (/^\d{1,10}$/.test(saved)) return Number(saved);
  const [drawn = 0] = crypto.getRandomValues(new Uint32Array(1));
  writeSetting(local, SENDER_KEY, String(drawn));
  return drawn;
}

export default function ResultCode() {
  const [code, setCode] = useState("");
  const [name, setName] = useState(() => readSetting(local, NAME_KEY));
  const [message, setMessage] = useState("");
  const field = useRef<HTMLInputElement>(null);

  // A code that is out of date must not stay on show.
  useLayoutEffect(() => store.subscribe(() => [setCode(""), setMessage("")], "exercises"), []);
  useLayoutEffect(() => void copy(), [code]);

  function rename(next: string) {
    writeSetting(local, NAME_KEY, next);
    setName(next);
    setCode("");
    setMessage("");
  }

  async function copy() {
    if (!field.current) return;
    const copied = await copyField(field.current);
    const next = name.trim()
      ? "Paste it in the chat."
      : "It has no name: add yours, so that your instructor can help you.";
    setMessage(copied ? `Copied. ${next}` : "Here is your code. Press the button again, or copy it by hand.");
  }

  async function make() {
    setMessage("Making your code…");
    // The mock interview and the diagnostic keep records too, which are no business of a workshop's.
    const course = new Set(lessons.flatMap((lesson) => lesson.exercises));
    const records = store.entries("exercises").filter(({ id }) => course.has(id));
    const exercises = Object.fromEntries(records.map(({ id, value }) => [id, value]));
    const result = await request("result_code", {
      sender: sender(),
      name,
      made_at: Math.floor(Date.now() / 1000),
      exercises,
    });
    if (result.error) setMessage(result.error.message);
    else setCode(result.code);
  }

  return (
    <div class="ds-toolbar ds-flush ds-result-code">
      <input
        class="ds-field"
        aria-label="Your name"
        placeholder="Your name"
        autocomplete="name"
        maxLength={MAX_NAME_CHARACTERS}
        value={name}
        onInput={(event) => rename(event.currentTarget.value)}
      />
      <button type="button" class="ds-button" onClick={code ? copy : make}>
        Copy my result code
      </button>
      {code && <input ref={field} class="ds-field" aria-label="Your result code" value={code} readOnly />}
      <span role="status" class="ds-muted">
        {message || "For your instructor, if you are in a workshop."}
      </span>
    </div>
  );
}
