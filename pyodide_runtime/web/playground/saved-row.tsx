// A draft or a folder that this browser keeps.

const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  timeZoneName: "short",
});

interface Props {
  name: string;
  details?: string[];
  /** In milliseconds since 1970. */
  at: number;
  onOpen(): void;
  onDelete(): void;
}

export function SavedRow({ name, details = [], at, onOpen, onDelete }: Props) {
  return (
    <li class="playground-line">
      <code>{name}</code>
      <span class="ds-muted">{[...details, WHEN.format(at)].join(", ")}</span>
      <button type="button" class="ds-button ds-quiet" onClick={onOpen}>
        Open
      </button>
      <button type="button" class="ds-button ds-quiet" onClick={onDelete}>
        Delete
      </button>
    </li>
  );
}
