/** An author's prose, rendered by the build. Never for text that comes from a learner. */
export function Html({ html, inline = false }: { html: string; inline?: boolean }) {
  const Tag = inline ? "span" : "div";
  return <Tag class={inline ? undefined : "ds-prose"} dangerouslySetInnerHTML={{ __html: html }} />;
}
