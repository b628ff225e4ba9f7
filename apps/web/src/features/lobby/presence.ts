import { useEffect } from 'react';

const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'visibilitychange'];

/** Loading a page is one too. */
let lastSign = Date.now();

if (typeof document !== 'undefined') {
  const note = (): void => void (lastSign = Date.now());
  for (const type of SIGNS_OF_LIFE)
    document.addEventListener(type, note, { capture: true, passive: true });
}

interface Pace {
  readonly enabled: boolean;
  readonly everyMs: number;
  /** How long after their last touch the visitor still counts as there. */
  readonly quietMs: number;
}

/** Tells at once, and again and again, that somebody is at this page. An open tab is not enough. */
export function useWhilePresent(tell: () => void, { enabled, everyMs, quietMs }: Pace): void {
  useEffect(() => {
    if (!enabled) return undefined;
    const tellIfThere = (): void => {
      if (!document.hidden && Date.now() - lastSign < quietMs) tell();
    };
    tellIfThere();
    const timer = setInterval(tellIfThere, everyMs);
    document.addEventListener('visibilitychange', tellIfThere);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tellIfThere);
    };
  }, [tell, enabled, everyMs, quietMs]);
}
