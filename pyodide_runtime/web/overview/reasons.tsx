// Explanations that cross DAGs, with a button for each run or task that they speak of.
import { Prose, StateBadge } from "../diagrams/state";
import type { Reason } from "../protocol";
import type { Target } from "./views";

export function Reasons({ reasons = [], onOpen }: { reasons?: Reason[] | undefined; onOpen(target: Target): void }) {
  function follow(button: HTMLElement, target: Target) {
    // The button is about to go, so the keyboard needs a new place.
    button.closest<HTMLElement>(".picture-panel")?.focus({ preventScroll: true });
    onOpen(target);
  }
  return (
    <>
      {reasons.map(({ text, places }, index) => (
        <div class="reason" key={index} data-reason>
          <p>
            <Prose text={text} />
          </p>
          {places.length > 0 && (
            <div class="chips" data-as-spelled>
              {places.map((place, index) => (
                <button type="button" class="chip" key={index} onClick={(event) => follow(event.currentTarget, place)}>
                  {place.label} {place.state && <StateBadge state={place.state} />}
                </button>
              ))}
            </div>
          )}
        </div>
      ))}
    </>
  );
}
