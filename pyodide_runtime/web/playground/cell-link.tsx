import { useEffect, useState } from "preact/hooks";
import { siteRoot } from "../site";
import { writeLink } from "./link";
import type { Work } from "./work";

/** Takes a cell's code, as the learner has it, to the playground. */
export function OpenInPlayground({ source, scenario }: Work) {
  const [fragment, setFragment] = useState<string>();
  useEffect(() => {
    let wanted = true;
    const show = (link?: string) => wanted && setFragment(link);
    writeLink({ source, scenario }).then(show, () => show());
    return () => {
      wanted = false;
    };
  }, [source]);
  return (
    <a class="ds-cell-link" href={fragment && new URL(`playground/${fragment}`, siteRoot).href}>
      Open in playground
    </a>
  );
}
