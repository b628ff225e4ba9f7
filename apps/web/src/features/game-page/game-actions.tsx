import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { API_ROOT } from '../../api/client.js';
import { ButtonLink } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import { isLive, isOver, useGame } from '../game/index.js';
import { gamePath } from '../games/index.js';
import { ResignButton } from '../play/index.js';

/** What can be done with the game as a whole, rather than on a turn. */
export function GameActions(): ReactNode {
  const t = useTranslations('game');
  const { game, mySeat } = useGame();
  const route = API_ROOT + gamePath(game.id);
  return (
    <Row>
      {isLive(game) && game.seats[mySeat ?? -1]?.left === false && <ResignButton />}
      {isOver(game) && (
        <ButtonLink size="small" href={`${route}/record`} download={`${game.id}.json`}>
          <Download />
          {t('record')}
        </ButtonLink>
      )}
      {game.ending && game.turns > 0 && (
        <ButtonLink size="small" href={`${route}/gcg`} download={`${game.id}.gcg`}>
          <Download />
          GCG
        </ButtonLink>
      )}
    </Row>
  );
}
