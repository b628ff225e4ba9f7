import { BLANK, type Tile as RackTile, type TileSet } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './tile.module.css';

/** `last` is the latest play, `pending` is laid but not played, and `faulty` is in error. */
export type TileMark = 'last' | 'pending' | 'faulty';

interface TileProps {
  /** A letter, or `?` for a blank that stands for none yet. */
  letter: string;
  blank?: boolean;
  tileSet: TileSet;
  mark?: TileMark;
}

/** It is as large as the `--tile-size` around it. Whatever holds it names it for screen readers. */
export function Tile({ letter, blank, tileSet, mark }: TileProps): ReactNode {
  const isBlank = blank || letter === BLANK;
  return (
    <span
      className={styles.tile}
      data-tile={letter}
      data-value={isBlank ? undefined : tileSet.values[letter]}
      data-blank={isBlank || undefined}
      data-mark={mark}
      aria-hidden
    >
      <span className={styles.letter}>{letter === BLANK ? '' : letter}</span>
    </span>
  );
}

interface TileRowProps {
  /** The tiles, or how many lie face down. */
  tiles: readonly RackTile[] | number;
  tileSet: TileSet;
  size?: 'small' | 'medium' | 'large';
}

/** Tiles to look at: a rack in a list, an exchange, a word. */
export function TileRow({ tiles, tileSet, size = 'small' }: TileRowProps): ReactNode {
  const t = useTranslations('board');
  const hidden = typeof tiles === 'number';
  if ((hidden ? tiles : tiles.length) === 0) return null;
  const label = hidden
    ? t('hiddenTiles', { count: tiles })
    : tiles.map((tile) => (tile === BLANK ? t('blank') : tile)).join(' ');
  return (
    <span className={styles.row} data-size={size} role="img" aria-label={label}>
      {hidden
        ? Array.from({ length: tiles }, (_, at) => <span key={at} className={styles.back} />)
        : tiles.map((letter, at) => <Tile key={at} letter={letter} tileSet={tileSet} />)}
    </span>
  );
}
