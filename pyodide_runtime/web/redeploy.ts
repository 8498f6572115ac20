// Instant navigation swaps the page and keeps the scripts. After a redeploy, the two may no longer belong together.

const build = () => document.querySelector<HTMLMetaElement>('meta[name="dagschool-build"]')?.content;
const running = build();

export function isFromAnotherBuild(): boolean {
  return build() !== running;
}
