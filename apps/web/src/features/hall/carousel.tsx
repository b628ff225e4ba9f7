import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { IconButton } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';

/** The projector's type is sized so that this many rows fill the screen. */
const ROWS = 12;
const TURN_MS = 10_000;

/** Shows a long list a screenful at a time, and turns the pages by itself. */
export function Carousel<Item>({
  items,
  children,
}: {
  items: readonly Item[];
  children: (page: readonly Item[]) => ReactNode;
}): ReactNode {
  const t = useTranslations('hall.projector');
  const [turned, turnTo] = useState(0);
  const [paused, setPaused] = useState(false);
  const pages = Math.max(1, Math.ceil(items.length / ROWS));
  const size = Math.ceil(items.length / pages);
  const page = turned % pages;
  useEffect(() => {
    if (paused || pages === 1) return;
    const timer = setTimeout(() => turnTo(page + 1), TURN_MS);
    return () => clearTimeout(timer);
  }, [page, pages, paused]);
  return (
    <>
      {children(items.slice(page * size, (page + 1) * size))}
      {pages > 1 && (
        <Row justify="center">
          <IconButton size="small" label={t('previous')} onClick={() => turnTo(page + pages - 1)}>
            <ChevronLeft />
          </IconButton>
          {t('page', { page: page + 1, pages })}
          <IconButton size="small" label={t('next')} onClick={() => turnTo(page + 1)}>
            <ChevronRight />
          </IconButton>
          <IconButton
            size="small"
            label={t(paused ? 'resume' : 'pause')}
            onClick={() => setPaused(!paused)}
          >
            {paused ? <Play /> : <Pause />}
          </IconButton>
        </Row>
      )}
    </>
  );
}
