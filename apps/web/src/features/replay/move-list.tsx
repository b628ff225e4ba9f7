import { useTranslations } from 'next-intl';
import { Fragment, useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { withParams } from '../../api/address.js';
import { signed } from '../../ui/signed.js';
import { useGame } from '../game/index.js';
import { gamePath } from '../games/index.js';
import styles from './move-list.module.css';
import { scoreLinesAt } from './score-lines.js';
import { StepSummary } from './step-summary.js';
import { addressOf, boardBefore, positionOf } from './steps.js';
import type { ReplayState } from './use-replay.js';

export function MoveList({ replay }: { replay: ReplayState }): ReactNode {
  const t = useTranslations('game.tabs');
  const { game, steps, nameAt } = useGame();
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // scrollIntoView would move the page too, and take the board out of sight on a phone.
    const row = list.current?.children[replay.index];
    if (row instanceof HTMLElement)
      list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 2 });
  }, [replay.index]);

  const show = (event: MouseEvent, index: number): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    replay.goTo(index);
  };
  return (
    <ol ref={list} className={styles.moves} aria-label={t('moves')}>
      {steps.map((_, index) => (
        <li key={index}>
          <a
            href={withParams(gamePath(game.id), addressOf(steps, index))}
            className={styles.move}
            aria-current={index === replay.index ? 'step' : undefined}
            onClick={(event) => show(event, index)}
          >
            {scoreLinesAt(steps, index).map(({ step, seat, points, total }, at) => (
              <Fragment key={at}>
                <span className={styles.aside}>{step.turn}</span>
                <span className={styles.mover} data-seat={seat ?? undefined}>
                  {seat !== null && <span className="visually-hidden">{nameAt(seat)}</span>}
                </span>
                <span>
                  <StepSummary step={step} />{' '}
                  {step.action.kind === 'play' && (
                    <span className={styles.aside}>
                      {positionOf(boardBefore(steps, index), step.action.tiles)}
                    </span>
                  )}
                </span>
                <span className={styles.gain}>{points !== 0 && signed(points)}</span>
                <span className={styles.aside}>{total}</span>
              </Fragment>
            ))}
          </a>
        </li>
      ))}
    </ol>
  );
}
