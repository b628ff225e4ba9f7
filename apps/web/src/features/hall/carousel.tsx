import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Fragment, useEffect, useState, type ReactNode } from 'react';
import { IconButton } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import styles from './projector.module.css';
import { screenfulsOf } from './screenfuls.js';

const TURN_MS = 10_000;

/** Shows a long list a screenful at a time, and turns the pages by itself. */
export function Carousel<Item>({
  items,
  children,
}: {
  items: readonly Item[];
  /** Draws one column, which `isNarrow` if it has others beside it. */
  children: (column: readonly Item[], isNarrow: boolean) => ReactNode;
}): ReactNode {
  const t = useTranslations('hall.projector');
  const [turned, turnTo] = useState(0);
  const [paused, setPaused] = useState(false);
  const screenfuls = screenfulsOf(items);
  const pages = Math.max(1, screenfuls.pages.length);
  const page = turned % pages;
  useEffect(() => {
    if (paused || pages === 1) return;
    const timer = setTimeout(() => turnTo(page + 1), TURN_MS);
    return () => clearTimeout(timer);
  }, [page, pages, paused]);
  return (
    <>
      <div className={styles.columns} data-columns={screenfuls.columns}>
        {screenfuls.pages[page]?.map((column, at) => (
          <Fragment key={at}>{children(column, screenfuls.columns > 1)}</Fragment>
        ))}
      </div>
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
