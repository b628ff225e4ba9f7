import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TileRow } from '../../board/tile.js';
import { Stack } from '../../ui/layout.js';
import { useGame } from '../game/index.js';
import styles from './replay.module.css';
import { boardBefore } from './steps.js';
import { unseenTiles } from './unseen.js';
import type { ReplayState } from './use-replay.js';

const VOWELS = 'AEIİOÖUÜ';

/** What a player could not see: the visitor now, or the mover on a past turn. */
export function UnseenTiles({ replay }: { replay: ReplayState }): ReactNode {
  const t = useTranslations('replay.unseen');
  const { game, steps, tileSet, mySeat, nameAt } = useGame();
  const past = replay.isLatest ? undefined : replay.step;
  const seat = past ? past.seat : mySeat;
  const rack = past ? past.racks[seat ?? -1] : game.seats[seat ?? -1]?.rack;
  const board =
    past && rack ? boardBefore(steps, replay.index) : (past?.board ?? game.board.join(''));
  const bag = past
    ? steps[rack ? Math.max(0, replay.index - 1) : replay.index]?.bagCount
    : game.bagCount;

  const unseen = unseenTiles(board, rack ?? [], tileSet).filter(({ count }) => count > 0);
  const sum = (tiles: typeof unseen): number =>
    tiles.reduce((total, { count }) => total + count, 0);
  const counts = {
    count: sum(unseen),
    vowels: sum(unseen.filter(({ tile }) => VOWELS.includes(tile))),
  };
  return (
    <Stack gap="small">
      <small className="muted">
        {rack ? t('by', { ...counts, name: nameAt(seat) }) : t('offBoard', counts)}{' '}
        {game.kind === 'online' && typeof bag === 'number' && t('bag', { count: bag })}
      </small>
      <ul className={styles.unseen}>
        {unseen.map(({ tile, count }) => (
          <li key={tile}>
            <TileRow tiles={[tile]} tileSet={tileSet} />
            {count}
          </li>
        ))}
      </ul>
    </Stack>
  );
}
