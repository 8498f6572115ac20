// The graph of a run at one moment.
import { Graph, type GraphProps } from "./graph";
import type { Moment } from "./replay";
import { stateLabel } from "./state";

type Props = Omit<GraphProps, "stateOf" | "captionOf"> & { moment: Moment };

export function RunGraph({ moment, marks, ...rest }: Props) {
  const roots = (rest.selected && moment.reason(rest.selected)?.roots) || [];

  /** A mapped task says how many of its instances have the state drawn, and a retried one which try it is on. */
  function captionOf(taskId: string): string | undefined {
    const state = moment.stateOf(taskId);
    const instances = moment.instances(taskId);
    const [first] = instances;
    if (!first || stateLabel(state).length > "up_for_retry".length) return undefined;
    if (first.map_index >= 0) {
      return `${stateLabel(state)} ${instances.filter((each) => each.state === state).length}/${instances.length}`;
    }
    const tried = ["running", "success", "failed"].includes(state);
    return tried && first.try_number > 1 ? `${state}, try ${first.try_number}` : undefined;
  }

  return (
    <Graph
      {...rest}
      stateOf={moment.stateOf}
      captionOf={captionOf}
      marks={{ ...Object.fromEntries(roots.map((root) => [root, "root cause"])), ...marks }}
    />
  );
}
