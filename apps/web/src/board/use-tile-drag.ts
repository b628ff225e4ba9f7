import { useEffect, useRef, useState, type PointerEvent as ReactPointerEvent } from 'react';

/** A press that moves less than this is a tap. */
const DRAG_PIXELS = 6;

export interface TileDrag {
  /** The slot being dragged. */
  readonly dragged: number | null;
  readonly grab: (id: number, event: ReactPointerEvent) => void;
  /** The ref of the element that follows the pointer. */
  readonly carry: (element: HTMLElement | null) => void;
}

/** Drags by mouse, pen or finger, and tells which element the tile was let go over. */
export function useTileDrag(onDrop: (id: number, target: Element | null) => void): TileDrag {
  const [dragged, setDragged] = useState<number | null>(null);
  const ghost = useRef<HTMLElement | null>(null);
  const position = useRef('');
  const moved = useRef(false);
  const carry = (element: HTMLElement | null): void => {
    ghost.current = element;
    element?.style.setProperty('translate', position.current);
  };

  useEffect(() => {
    // Chromium takes a flicked tile for a fling, and would spend the next tap on stopping it.
    const claim = (event: TouchEvent): void => {
      if (moved.current && event.cancelable) event.preventDefault();
    };
    addEventListener('touchmove', claim, { passive: false });
    return () => removeEventListener('touchmove', claim);
  }, []);

  const grab = (id: number, { button, isPrimary, clientX, clientY }: ReactPointerEvent): void => {
    if (button !== 0 || !isPrimary) return;
    const listening = new AbortController();
    const { signal } = listening;

    const move = ({ x, y }: PointerEvent): void => {
      moved.current ||= Math.hypot(x - clientX, y - clientY) > DRAG_PIXELS;
      if (!moved.current) return;
      position.current = `${x}px ${y}px`;
      carry(ghost.current);
      setDragged(id);
    };
    const release = ({ type, x, y }: PointerEvent): void => {
      listening.abort();
      setDragged(null);
      const dropped = moved.current && type === 'pointerup';
      moved.current = false;
      if (!dropped) return;
      swallowClick();
      onDrop(id, document.elementFromPoint(x, y));
    };
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', release, { signal });
    addEventListener('pointercancel', release, { signal });
  };
  return { dragged, grab, carry };
}

/** A mouse ends a drag with a click, which would count as a tap. */
function swallowClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  addEventListener('click', swallow, true);
  setTimeout(() => removeEventListener('click', swallow, true));
}
