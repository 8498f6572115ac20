// An ordinary Mermaid fence, drawn again when the colour scheme changes.
import { useEffect, useRef, useState } from "preact/hooks";
import { colourScheme, onColourScheme } from "../material";
import { useId } from "../use-id";
import { READABLE_SCALE } from "./layout";
import { useWidth } from "./use-width";
import "./fold.css";
import "./mermaid-fence.css";

const COMPACT = { padding: 9, minNodeWidth: 40, nodeSpacing: 18, rankSpacing: 34 };

function themeVariables() {
  const token = (name: string) => getComputedStyle(document.body).getPropertyValue(`--ds-${name}`);
  return {
    darkMode: colourScheme() === "slate",
    fontSize: "14px",
    background: token("page"),
    edgeLabelBackground: token("page"),
    primaryColor: token("accent-soft"),
    primaryBorderColor: token("accent"),
    primaryTextColor: token("text"),
    lineColor: token("border-strong"),
  };
}

export default function MermaidFence({ text }: { text: string }) {
  const frame = useRef<HTMLElement>(null);
  const id = useId();
  const width = useWidth(frame);
  const [colours, setColours] = useState(colourScheme);
  const [drawn, setDrawn] = useState<{ svg: string; width: number } | Error>();

  useEffect(() => onColourScheme(() => setColours(colourScheme())), []);
  useEffect(() => {
    if (!width) return;
    const config = { theme: "base", themeVariables: themeVariables(), flowchart: COMPACT } as const;
    import("mermaid")
      .then(({ default: mermaid }) => mermaid.render(id, text, { config, availableWidth: width }))
      .then(setDrawn, setDrawn);
  }, [text, colours, width]);

  return (
    <>
      <figure class="ds-scroll mermaid-fence" ref={frame} tabindex={0} aria-label="Diagram">
        {drawn instanceof Error && <p role="alert">Mermaid cannot draw this diagram: {drawn.message}</p>}
        {drawn && "svg" in drawn && (
          <div
            aria-hidden="true"
            style={{ minWidth: `${drawn.width * READABLE_SCALE}px` }}
            dangerouslySetInnerHTML={{ __html: drawn.svg }}
          />
        )}
      </figure>
      <details class="fold">
        <summary>This diagram as text</summary>
        <pre class="ds-listing">{text}</pre>
      </details>
    </>
  );
}
