import { BLANK, type TileSet } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import type { PointerEvent, ReactNode } from 'react';
import type { RackSlot } from './laying.js';
import styles from './rack.module.css';
import { Tile } from './tile.js';

export interface RackProps {
  slots: readonly RackSlot[];
  tileSet: TileSet;
  /** The ids of tiles that are raised, and of those that are away on the board. */
  selected: readonly number[];
  away?: readonly number[];
  onPick: (id: number) => void;
  onGrab?: (id: number, event: PointerEvent) => void;
}

/** A rack to pick tiles from. For one that is only looked at, there is `TileRow`. */
export function Rack({
  slots,
  tileSet,
  selected,
  away = [],
  onPick,
  onGrab,
}: RackProps): ReactNode {
  const t = useTranslations('board');
  return (
    <div className={styles.container}>
      <div className={styles.rack} role="group" aria-label={t('rack')} data-rack>
        {slots.map(({ id, tile }) => (
          <button
            key={id}
            type="button"
            data-slot={id}
            data-away={away.includes(id) || undefined}
            aria-label={tile === BLANK ? t('blank') : tile}
            aria-pressed={selected.includes(id)}
            aria-disabled={away.includes(id)}
            onClick={() => onPick(id)}
            onPointerDown={(event) => onGrab?.(id, event)}
          >
            <Tile letter={tile} tileSet={tileSet} />
          </button>
        ))}
      </div>
    </div>
  );
}
