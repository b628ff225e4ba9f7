import { CENTRE, premiumAt, squareAt, type Direction, type TileSet } from '@istaka/rules';
import { ArrowDown, ArrowRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode } from 'react';
import styles from './board.module.css';
import { Tile, type TileMark } from './tile.js';

interface SquareProps {
  index: number;
  /** Given on a board that takes input, where each square is a named cell. */
  cellId?: string;
  letter?: string;
  blank?: boolean;
  tileSet: TileSet;
  mark?: TileMark;
  cursor?: Direction;
  tag?: string;
}

export const BoardSquare = memo(function BoardSquare({
  index,
  cellId,
  letter,
  blank,
  tileSet,
  mark,
  cursor,
  tag,
}: SquareProps): ReactNode {
  const t = useTranslations('board');
  const premium = premiumAt(index);
  const kind = premium.word > 1 ? 'word' : 'letter';
  const times = premium[kind];
  const square = squareAt(index);

  const describe = (): string => {
    if (letter) return `${square}, ${blank ? t('blankAs', { letter }) : letter}`;
    return times > 1 ? `${square}, ${t(`premium.${kind}`, { times })}` : square;
  };
  const face = (): ReactNode => {
    if (letter) return <Tile {...{ letter, blank, tileSet, mark }} />;
    if (cursor) return cursor === 'across' ? <ArrowRight /> : <ArrowDown />;
    return index === CENTRE && <span className={styles.star} />;
  };
  const labelled = times > 1 && index !== CENTRE && !letter && !cursor && !tag;
  return (
    <div
      className={styles.square}
      data-square={square}
      data-premium={times > 1 ? `${kind}${times}` : undefined}
      data-label={labelled ? t(`premiumMark.${kind}`, { times }) : undefined}
      data-cursor={cursor}
      data-tag={tag}
      {...(cellId && { id: cellId, role: 'gridcell', 'aria-label': describe() })}
    >
      {face()}
    </div>
  );
});
