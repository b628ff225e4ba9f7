import type { VoidReason } from '@istaka/rules';
import { useFormatter, useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { Notice } from '../../ui/notice.js';
import { signed } from '../../ui/signed.js';
import { useGame } from '../game/index.js';
import { nameOf } from '../players/index.js';
import { decidersOf } from './deciders.js';
import styles from './game-page.module.css';
import { RatingMoves } from './rating-moves.js';

/** How the game ended, and whatever besides the play decided it. */
function useReasons(): string[] {
  const t = useTranslations('game');
  const { game, steps, nameAt } = useGame();
  if (!game.ending) return [];
  const { reason } = game.ending;
  const last = steps.findLast(({ action }) => action.kind === 'settlement')?.action;
  const settled = last?.kind === 'settlement' ? last : null;
  const changedBy = reason !== 'awarded' && settled?.changedBy;
  const leavers = steps.flatMap(({ action, seat }) =>
    action.kind === 'leave' ? t(`left.${action.reason}`, { name: nameAt(seat) }) : [],
  );
  const out = game.seats.findIndex(({ rackCount }) => rackCount === 0);
  const ending = (): string | null => {
    if (reason === 'stalemate') return t(`stalemate.${game.rules.stalemate}`);
    if (reason === 'went-out' && out >= 0) return t('wentOut', { name: nameAt(out) });
    if (reason === 'one-left' && leavers.length > 0) return null;
    // A result that was changed is no longer the one that the table declared.
    return changedBy && reason === 'declared' ? null : t(`ending.${reason}`);
  };
  const left = game.seats.map((seat) => seat.left);
  const deciders = decidersOf(settled?.seats ?? [], left).map(({ kind, points }) => {
    const figures = points.flatMap((each, at) => (each ? `${nameAt(at)} ${signed(each)}` : []));
    return t(`decidedBy.${kind}`, { figures: figures.join(', ') });
  });
  return [...leavers, ending(), ...deciders, changedBy && t(`changedBy.${changedBy}`)].filter(
    (sentence) => typeof sentence === 'string',
  );
}

function Result(): ReactNode {
  const t = useTranslations('game');
  const format = useFormatter();
  const { game, names } = useGame();
  const reasons = useReasons();
  const winners = game.seats
    .filter(({ place }) => place === 1)
    .map(({ playerId }) => nameOf(names, playerId));
  const result =
    winners.length > 0
      ? t(winners.length > 1 ? 'tied' : 'won', { names: format.list(winners) })
      : t('settling');
  return (
    <Notice tone="success">
      <strong>{result}</strong> <small className="muted">{reasons.join(' ')}</small>
      {game.status === 'settled' && <RatingMoves key={game.version} />}
    </Notice>
  );
}

function NoResult({ reason }: { reason: VoidReason }): ReactNode {
  const t = useTranslations('game');
  const format = useFormatter();
  const { game, names } = useGame();
  const absent = reason === 'lapsed' && game.opening?.awaited.map((id) => nameOf(names, id));
  return (
    <Notice tone="warning">
      {absent ? t('unopened', { names: format.list(absent) }) : t(`void.${reason}`)}
    </Notice>
  );
}

/** The result of a game that is over, or why it has none. */
export function Outcome(): ReactNode {
  const { game, mySeat } = useGame();
  const element = useRef<HTMLDivElement>(null);
  const isShown = game.voidReason !== null || game.ending !== null;
  const wasShown = useRef(isShown);
  useEffect(() => {
    if (!wasShown.current && mySeat !== null) element.current?.scrollIntoView({ block: 'nearest' });
    wasShown.current = isShown;
  }, [isShown, mySeat]);
  if (!isShown) return null;
  return (
    <div ref={element} className={styles.outcome} data-result>
      {game.voidReason ? <NoResult reason={game.voidReason} /> : <Result />}
    </div>
  );
}
