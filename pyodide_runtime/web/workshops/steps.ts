// Cuts a lesson into the steps of a presentation.

export interface Step {
  /** Names it in the address: its heading's id, with a number after the first step of a section. */
  id: string;
  /** The heading of its section. */
  title: string;
  section: number;
  element: HTMLElement;
}

const CLOSING_NOTE = ".recap, .mistake, .interview";
/** Blocks that wait to be asked. Any other shows its result at once. */
const INTERACTIVE = "[data-cell], [data-exercise]";

/**
 * A section runs from one heading to the next. What follows a live block tends to give its answer, so each block ends
 * a step, and a figure is held back from the question that leads to it. A note for the instructor stays with its block.
 */
export function cutIntoSteps(blocks: Element[]): Step[] {
  const steps: Step[] = [];
  let [name, title, section, part] = ["", "", -1, 0];
  let previous: Element | undefined;
  for (const block of blocks) {
    const isAside = block.matches(".instructor") && previous !== undefined;
    const heading = block.matches("h1, h2") ? block : block.matches(".recap") ? block.firstElementChild : null;
    if (heading || !previous) {
      title = heading?.textContent.replace("¶", "") ?? "";
      [name, section, part] = [block.id || `recap-${section}`, section + 1, 0];
    }
    if (!part || (!isAside && previous && startsStep(block, previous))) {
      steps.push({ id: ++part > 1 ? `${name}.${part}` : name, title, section, element: document.createElement("div") });
    }
    steps.at(-1)?.element.append(block);
    if (!isAside) previous = block;
  }
  return steps;
}

function startsStep(block: Element, previous: Element): boolean {
  if (previous.matches(`[data-component], ${CLOSING_NOTE}`)) return true;
  return block.matches(`[data-component]:not(${INTERACTIVE})`) && !previous.matches("h1, h2, h3");
}

/** The step that has this id, or that holds an element which has. */
export function findStep(steps: Step[], id: string): number {
  return steps.findIndex((step) => step.id === id || (id && step.element.querySelector(`#${CSS.escape(id)}`)));
}
