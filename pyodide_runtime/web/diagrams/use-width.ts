import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** An element's width in pixels, kept up to date. It is 0 until the element is shown. */
export function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    const measure = () => setWidth(Math.floor(Number.parseFloat(getComputedStyle(box).width) || 0));
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure(); // Now, or the first frame would show the element empty.
    return () => observer.disconnect();
  }, [element]);
  return width;
}
