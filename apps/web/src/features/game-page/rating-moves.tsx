import type { GameRatings } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { FromTo } from '../../ui/from-to.js';
import { signed } from '../../ui/signed.js';
import { useGame } from '../game/index.js';
import { ratingsOfGame } from '../games/index.js';
import { nameOf } from '../players/index.js';
import styles from './game-page.module.css';

const POLL_MS = 1_000;
const SLOW_POLL_MS = 5_000;

function pollingFor(ratings: GameRatings | undefined): number | false {
  if (ratings?.pending === false) return false;
  return ratings?.changes.length === 0 ? POLL_MS : SLOW_POLL_MS;
}

/** What a settled game did to the visitor's rating, or for a spectator to everyone's. */
export function RatingMoves(): ReactNode {
  const t = useTranslations('game.rating');
  const { game, names, mySeat } = useGame();
  const { data, error } = useResource(ratingsOfGame(game.id), {
    enabled: game.rated,
    staleTime: 0,
    refetchInterval: ({ state }) => pollingFor(state.data),
  });
  const me = game.seats[mySeat ?? -1]?.playerId;
  const changes = (data?.changes ?? []).filter(({ playerId }) => !me || playerId === me);
  const isUnrated = !game.rated || (data?.pending === false && changes.length === 0);
  if (isUnrated || changes.length === 0)
    return (
      <p className={styles.ratings}>{t(isUnrated ? 'none' : error ? 'unknown' : 'pending')}</p>
    );
  return (
    <p className={styles.ratings}>
      <span>{t(me ? 'yours' : 'theirs')} </span>
      {changes.map(({ playerId, before, after }) => {
        const [from, to] = [Math.round(before), Math.round(after)];
        return (
          <span key={playerId}>
            {!me && nameOf(names, playerId)} <FromTo from={from} to={to} /> ({signed(to - from)})
          </span>
        );
      })}
    </p>
  );
}
