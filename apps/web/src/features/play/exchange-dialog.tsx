import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { RackSlot } from '../../board/laying.js';
import { Rack } from '../../board/rack.js';
import { useGame } from '../game/index.js';
import { EndingWarning } from './ending-warning.js';
import { MoveDialog } from './move-dialog.js';

export function ExchangeDialog({
  slots,
  ...dialog
}: {
  slots: readonly RackSlot[];
  onClose: () => void;
  onMoved: () => void;
}): ReactNode {
  const t = useTranslations('play.exchange');
  const { game, tileSet } = useGame();
  const [chosen, choose] = useState<readonly number[]>([]);
  const tiles = slots.filter(({ id }) => chosen.includes(id)).map(({ tile }) => tile);
  const allowed = tiles.length > 0 && tiles.length <= game.bagCount;
  return (
    <MoveDialog
      {...dialog}
      title={t('title')}
      confirmLabel={t('confirm', { count: tiles.length })}
      move={allowed ? { type: 'exchange', tiles } : null}
    >
      <p>{t('text', { most: Math.min(slots.length, game.bagCount) })}</p>
      <EndingWarning outcomes={['exchange']} />
      <Rack
        slots={slots}
        tileSet={tileSet}
        selected={chosen}
        onPick={(id) =>
          choose(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id])
        }
      />
    </MoveDialog>
  );
}
