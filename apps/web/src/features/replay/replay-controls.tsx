import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { IconButton } from '../../ui/button.js';
import { isOver, useGame } from '../game/index.js';
import styles from './replay.module.css';
import type { ReplayState } from './use-replay.js';

const USES_KEYS = 'input, textarea, select, dialog, [role=grid], [role=tablist]';

export function ReplayControls({ replay }: { replay: ReplayState }): ReactNode {
  const t = useTranslations('replay.controls');
  const { game, steps } = useGame();
  const last = steps.length - 1;
  const { index, goTo, autoplay, toggleAutoplay } = replay;

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || event.defaultPrevented) return;
    if (!(target instanceof Element) || target.closest(USES_KEYS)) return;
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[key];
    if (to !== undefined) goTo(to);
    else if (key === ' ' && isOver(game) && !target.closest('button, summary')) toggleAutoplay();
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <div className={`${styles.controls} screen-only`} role="group" aria-label={t('label')}>
      <IconButton
        variant="quiet"
        label={t('first')}
        aria-keyshortcuts="Home"
        onClick={() => goTo(0)}
      >
        <ChevronFirst />
      </IconButton>
      <IconButton
        variant="quiet"
        label={t('previous')}
        aria-keyshortcuts="ArrowLeft"
        onClick={() => goTo(index - 1)}
      >
        <ChevronLeft />
      </IconButton>
      <IconButton
        variant="quiet"
        label={t(autoplay ? 'pause' : 'autoplay')}
        aria-keyshortcuts={isOver(game) ? 'Space' : undefined}
        onClick={toggleAutoplay}
      >
        {autoplay ? <Pause /> : <Play />}
      </IconButton>
      <IconButton
        variant="quiet"
        label={t('next')}
        aria-keyshortcuts="ArrowRight"
        onClick={() => goTo(index + 1)}
      >
        <ChevronRight />
      </IconButton>
      <IconButton
        variant="quiet"
        label={t('last')}
        aria-keyshortcuts="End"
        onClick={() => goTo(last)}
      >
        <ChevronLast />
      </IconButton>
      <input
        type="range"
        aria-label={t('scrub')}
        min={0}
        max={last}
        value={index}
        onChange={(event) => goTo(event.target.valueAsNumber)}
      />
    </div>
  );
}
