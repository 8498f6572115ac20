import { useStore } from "../storage";
import { whereToContinue } from "./status";

export default function Continue() {
  useStore();
  const next = whereToContinue();
  if (!next) return <p>You have finished every lesson.</p>;
  return (
    <a class="ds-button ds-primary ds-continue" href={next.url}>
      {next.begun ? "Continue" : "Start"}: {next.lesson.title}
    </a>
  );
}
