// A window on a drawing. One that cannot be read whole gets zoom, drag to pan, and a search box.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useId } from "../use-id";
import { type Point, READABLE_SCALE } from "./layout";

interface Props {
  size: { width: number; height: number };
  /** The room there is, in pixels. */
  width: number;
  label: string;
  maxScale?: number | undefined;
  /** Where a large drawing opens. */
  origin: Point | undefined;
  /** A point of the drawing to keep in sight. */
  focus: Point | undefined;
  names: string[];
  /** What each of those is. */
  noun: string;
  onFind: (name: string) => void;
  children: ComponentChildren;
}

/** The tallest that a drawing is shown whole, in pixels. */
const MAX_HEIGHT = 800;
const OPENING_SCALE = 0.85;
const ZOOM_STEP = 1.4;
const SEARCHABLE = 12;

export function Viewport({ size, width, label, maxScale = 1.2, origin, focus, names, noun, onFind, children }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const centre = useRef<Point>(undefined);
  // How far the pointer has moved while down: the end of a drag is not a click.
  const dragged = useRef(0);
  const [zoom, setZoom] = useState<number>();
  const whole = Math.min(width / size.width, MAX_HEIGHT / size.height, maxScale);
  const large = whole < READABLE_SCALE;
  const scale = large ? (zoom ?? OPENING_SCALE) : whole;
  const windowHeight = Math.min(600, innerHeight * 0.7);
  const fitted = Math.min(width / size.width, windowHeight / size.height);

  function centreOn({ x, y }: Point) {
    const box = scroller.current;
    box?.scrollTo(x * scale - box.clientWidth / 2, y * scale - box.clientHeight / 2);
  }
  function zoomTo(next: number) {
    const box = scroller.current;
    if (!box) return;
    centre.current = {
      x: (box.scrollLeft + box.clientWidth / 2) / scale,
      y: (box.scrollTop + box.clientHeight / 2) / scale,
    };
    setZoom(Math.min(Math.max(next, fitted), 2));
  }
  function drag(event: PointerEvent) {
    if (event.pointerType === "mouse" && event.buttons === 1) {
      dragged.current += Math.hypot(event.movementX, event.movementY);
      scroller.current?.scrollBy(-event.movementX, -event.movementY);
    }
  }
  function find(name: string) {
    setZoom(Math.max(scale, OPENING_SCALE));
    centre.current = undefined;
    onFind(name);
  }
  useLayoutEffect(() => origin && centreOn(origin), [origin]);
  useLayoutEffect(() => {
    const point = centre.current ?? focus;
    if (large && point) centreOn(point);
    centre.current = undefined;
  }, [scale, focus]);

  return (
    <>
      {large && (
        <div class="graph-tools">
          {names.length > SEARCHABLE && <Finder names={names} noun={noun} onFind={find} />}
          <button type="button" class="ds-button" aria-label="Zoom out" onClick={() => zoomTo(scale / ZOOM_STEP)}>
            −
          </button>
          <button type="button" class="ds-button" aria-label="Zoom in" onClick={() => zoomTo(scale * ZOOM_STEP)}>
            +
          </button>
          <button type="button" class="ds-button" onClick={() => zoomTo(fitted)}>
            Fit
          </button>
        </div>
      )}
      <div
        class="graph-window"
        data-large={large || undefined}
        style={{ "--window-height": `${windowHeight}px` }}
        ref={scroller}
        onPointerDown={() => {
          dragged.current = 0;
        }}
        onPointerMove={drag}
        onClickCapture={(event) => large && dragged.current > 5 && event.stopPropagation()}
      >
        {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
        <svg
          role="group"
          aria-label={label}
          viewBox={`0 0 ${size.width} ${size.height}`}
          style={{ "--width": `${size.width * scale}px` }}
        >
          {children}
        </svg>
      </div>
    </>
  );
}

function Finder({ names, noun, onFind }: Pick<Props, "names" | "noun" | "onFind">) {
  const list = useId();
  const [missing, setMissing] = useState(false);
  function search(typed: string) {
    const wanted = typed.trim().toLowerCase();
    const found =
      names.find((name) => name.toLowerCase() === wanted) ?? names.find((name) => name.toLowerCase().includes(wanted));
    setMissing(!found);
    if (wanted && found) onFind(found);
  }
  return (
    <>
      <input
        type="search"
        list={list}
        placeholder={`Find a ${noun}`}
        aria-label={`Find a ${noun}`}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => search(event.currentTarget.value)}
      />
      <datalist id={list}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <span role="status">{missing && `No such ${noun}`}</span>
    </>
  );
}
