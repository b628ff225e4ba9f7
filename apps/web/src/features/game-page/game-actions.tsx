import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { apiUrl } from '../../api/address.js';
import { ButtonLink } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import { isLive, isOver, useGame } from '../game/index.js';
import { ResignButton } from '../play/index.js';
import { isReviewable, reviewPath } from '../review/index.js';

const GCG_FILES = [
  { label: 'GCG', query: {} },
  { label: 'Quackle', query: { for: 'quackle' } },
] as const;

/** What can be done with the game as a whole, rather than on a turn. */
export function GameActions(): ReactNode {
  const t = useTranslations('game');
  const { game, mySeat } = useGame();
  const path = { id: game.id };
  return (
    <Row>
      {isLive(game) && game.seats[mySeat ?? -1]?.left === false && <ResignButton />}
      {isReviewable(game) && game.turns > 0 && (
        <ButtonLink size="small" href={reviewPath(game.id)}>
          {t('review')}
        </ButtonLink>
      )}
      {isOver(game) && (
        <ButtonLink
          size="small"
          href={apiUrl('/games/{id}/record', { path })}
          download={`${game.id}.json`}
        >
          <Download />
          {t('record')}
        </ButtonLink>
      )}
      {game.ending &&
        game.turns > 0 &&
        GCG_FILES.map(({ label, query }) => (
          <ButtonLink
            key={label}
            size="small"
            href={apiUrl('/games/{id}/gcg', { path, query })}
            download={`${game.id}.gcg`}
          >
            <Download />
            {label}
          </ButtonLink>
        ))}
    </Row>
  );
}
