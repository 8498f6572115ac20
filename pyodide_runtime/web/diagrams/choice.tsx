// Ways to choose one of a few: a row of buttons of which one is pressed, or a list.
import type { ComponentChildren } from "preact";

interface Props<T> {
  label: string;
  options: readonly T[];
  value: T | undefined;
  onChange: (value: T) => void;
  show?: (option: T) => ComponentChildren;
}

export function Choice<T>({ label, options, value, onChange, show = String }: Props<T>) {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map((option, index) => (
        <button
          type="button"
          class="ds-button"
          key={index}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {show(option)}
        </button>
      ))}
    </fieldset>
  );
}

/** The options of a `select`, from their words by value. */
export function Options({ words }: { words: Record<string, string> }) {
  return Object.entries(words).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="labelled">
      <span class="ds-muted">{label}</span>
      {children}
    </div>
  );
}
