// Play, pause, step and scrub.
import { useEffect, useState } from "preact/hooks";
import type { Tick } from "./replay";

export type Start = "beginning" | "playing" | "end";

interface Playback {
  ticks: Tick[];
  position: number;
  playing: boolean;
  go: (position: number, playing?: boolean) => void;
}

const FRAME_MS = 600;
/** A long run plays faster, so that it takes about this long. */
const LONGEST_MS = 12_000;

/** Where playback stands. New ticks begin afresh, as `start` says. */
export function usePlayback(ticks: Tick[], start: Start): Playback {
  const last = ticks.length - 1;
  const [moved, setMoved] = useState<Omit<Playback, "go">>();
  const still = start === "playing" && matchMedia("(prefers-reduced-motion: reduce)").matches;
  const opening = start === "end" || still ? last : 0;
  const now = moved?.ticks === ticks ? moved : { position: opening, playing: start === "playing" && opening < last };

  function go(wanted: number, playing = false) {
    const position = Math.min(Math.max(wanted, 0), last);
    setMoved({ ticks, position, playing: playing && position < last });
  }
  useEffect(() => {
    if (!now.playing) return;
    const delay = now.position ? Math.max(Math.min(FRAME_MS, LONGEST_MS / last), 50) : FRAME_MS / 3;
    const stride = Math.ceil((last * delay) / LONGEST_MS - 0.001);
    const timer = setTimeout(() => go(now.position + (now.position ? stride : 1), true), delay);
    return () => clearTimeout(timer);
  }, [ticks, now.position, now.playing]);
  return { ...now, ticks, go };
}

const ICONS = {
  Play: "M5 3v10l8-5z",
  Pause: "M4 3h3v10H4zM9 3h3v10H9z",
  Replay: "M8 3V1L4.5 4 8 7V5a3.5 3.5 0 1 1-3.5 3.5h-2A5.5 5.5 0 1 0 8 3z",
  "Step back": "M4 3.5h1.8v9H4zM12.5 3.5v9L6.3 8z",
  "Step forward": "M10.2 3.5H12v9h-1.8zM3.5 3.5v9L9.7 8z",
};

function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function PlaybackControls({ playback, subject = "the DAG run" }: { playback: Playback; subject?: string }) {
  const { ticks, position, playing, go } = playback;
  const last = ticks.length - 1;
  const verb = playing ? "Pause" : position === last ? "Replay" : "Play";
  const clock = duration(ticks[position]?.elapsed ?? 0);
  const step = (name: keyof typeof ICONS, to: number) => (
    <button
      type="button"
      class="ds-button ds-quiet"
      aria-label={name}
      title={name}
      aria-disabled={!ticks[to]}
      onClick={() => go(to)}
    >
      <Icon name={name} />
    </button>
  );
  return (
    <div class="playback">
      <button type="button" class="ds-button ds-primary" onClick={() => go(position === last ? 0 : position, !playing)}>
        <Icon name={verb} />
        {verb}
      </button>
      {step("Step back", position - 1)}
      {step("Step forward", position + 1)}
      <input
        type="range"
        min={0}
        max={last}
        value={position}
        aria-label={`Moment in ${subject}`}
        aria-valuetext={`Step ${position} of ${last}, ${clock} in`}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <span class="playback-clock" title={`Simulated time since ${subject} began`}>
        +{clock}
      </span>
    </div>
  );
}

function duration(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 120) return `${Math.round(milliseconds / 6000) / 10} min`;
  return minutes < 2880 ? `${Math.round(minutes / 6) / 10} h` : `${Math.round(minutes / 144) / 10} days`;
}
