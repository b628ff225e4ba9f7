import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import { labelOf, playerById } from '../players/index.js';

/** The player by whom a list of games is filtered. Needs `games`. */
export function ChosenPlayer({ id, onClear }: { id: string; onClear: () => void }): ReactNode {
  const t = useTranslations('games.filters');
  const player = useResource(playerById(id)).data;
  const name = player ? labelOf(player) : '…';
  return (
    <Row>
      <Button size="small" aria-label={t('clearPlayer', { name })} onClick={onClear}>
        {name}
        <X />
      </Button>
    </Row>
  );
}
