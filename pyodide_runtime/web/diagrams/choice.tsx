// A row of buttons of which one is pressed.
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

export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="labelled">
      <span class="ds-muted">{label}</span>
      {children}
    </div>
  );
}
