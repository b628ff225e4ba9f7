import { BOT_PLAYER_ID } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TileRow } from '../../board/tile.js';
import { Badge } from '../../ui/notice.js';
import { isLive, useGame } from '../game/index.js';
import { PlayerLink } from '../players/index.js';
import type { ReplayState } from '../replay/index.js';
import { Clock } from './clock.js';
import styles from './scoreboard.module.css';

function Standing({ seat: at }: { seat: number }): ReactNode {
  const t = useTranslations('game.seat');
  const { game } = useGame();
  const seat = game.seats[at];
  if (!seat) return null;
  if (game.status === 'waiting')
    return (
      <Badge tone={seat.joined ? 'success' : undefined}>
        {t(seat.joined ? 'ready' : 'awaited')}
      </Badge>
    );
  if (seat.place)
    return (
      <Badge tone={seat.place === 1 ? 'success' : undefined}>
        {t('place', { place: seat.place })}
      </Badge>
    );
  if (seat.left) return <Badge>{t('left')}</Badge>;
  return (
    isLive(game) && game.bagCount === 0 && <Badge>{t('tiles', { count: seat.rackCount })}</Badge>
  );
}

/** The players, with their scores and racks at the position on show. */
export function Scoreboard({ replay }: { replay: ReplayState }): ReactNode {
  const t = useTranslations('game');
  const tLevel = useTranslations('rules.botLevel.names');
  const { game, tileSet, mySeat, nameAt } = useGame();
  const past = replay.isLatest ? undefined : replay.step;
  const live = isLive(game);
  return (
    <ul className={styles.seats} aria-label={t('players')}>
      {game.seats.map((seat, at) => {
        const active = past ? past.seat === at : live && seat.playerId === game.toMove;
        const onOwnRack = live && !past && at === mySeat;
        const rack = past ? past.racks[at] : seat.rack;
        return (
          <li
            key={seat.playerId}
            className={styles.seat}
            data-seat={at}
            aria-current={active || undefined}
          >
            <span className={styles.name}>
              <PlayerLink id={seat.playerId} name={nameAt(at)} />
            </span>
            <span className={styles.state}>
              {game.botLevel && seat.playerId === BOT_PLAYER_ID && (
                <Badge>{tLevel(game.botLevel)}</Badge>
              )}
              {!past && <Standing seat={at} />}
              {live && !seat.left && <Clock seat={at} />}
            </span>
            {game.status !== 'waiting' && (
              <span className={styles.score} data-score>
                {past?.scores[at] ?? seat.score}
              </span>
            )}
            {(!live || (rack && !onOwnRack && mySeat === null)) &&
              game.status !== 'waiting' &&
              game.kind !== 'score-only' && (
                <span className={styles.rack}>
                  <TileRow tiles={rack ?? []} tileSet={tileSet} />
                </span>
              )}
          </li>
        );
      })}
    </ul>
  );
}
