// Above the editor of a stage that continues another: where its text came from, and the other texts to start from.

import type { PreviousStage } from "../protocol";
import { pagePath } from "../site";
import { useRecord } from "../storage";

interface Props {
  previous: PreviousStage;
  /** The learner's own file from that stage. */
  carried: string | undefined;
  code: string;
  isBlank: boolean;
  setCode(code: string): void;
}

export function StartingTextPicker({ previous, carried, code, isBlank, setCode }: Props) {
  const [replaced, changeReplaced] = useRecord("edits", `${pagePath()}#replaced-after-${previous.id}`);
  const stage = <a href={`#exercise-${previous.id}`}>{previous.title}</a>;
  const isEdited = !isBlank && code !== carried && code !== previous.solution;

  function offer(label: string, text: string | undefined) {
    if (text === undefined || text === code) return null;
    const take = () => {
      if (isEdited) changeReplaced(() => code);
      setCode(text);
    };
    return (
      <button key={label} type="button" class="ds-button ds-quiet" onClick={take}>
        {label}
      </button>
    );
  }

  return (
    <div class="ds-hand-over">
      <p role="status">
        {isBlank ? (
          <>You have no file from “{stage}” yet. When you write one, it appears here.</>
        ) : isEdited ? (
          <>This is your file for this stage. Later changes in “{stage}” are not copied here.</>
        ) : code === carried ? (
          <>This is your own file from “{stage}”.</>
        ) : (
          <>This is the model solution of “{stage}”.</>
        )}
      </p>
      <div class="ds-toolbar">
        {offer("Start from my previous file", carried)}
        {offer("Start from the previous model solution", previous.solution)}
        {offer("Bring back my replaced edits", replaced)}
      </div>
    </div>
  );
}
