import type { Dispute, Game } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { ButtonLink } from '../../ui/button.js';
import { Card, Row } from '../../ui/layout.js';
import { fairPlayPath } from '../fair-play/index.js';
import { authorityIn } from '../games/index.js';
import { nameOf } from '../players/index.js';
import { isReviewable, reviewPath } from '../review/index.js';
import styles from './disputes.module.css';

/** The review is for anyone once the game is over, and the evidence for its referees. */
export function EngineLinks({ dispute, game }: { dispute: Dispute; game: Game }): ReactNode {
  const t = useTranslations('review');
  const isReferee = useResource(authorityIn(game.id)).data?.referee ?? false;
  const hasReview = isReviewable(game) && game.turns > 0;
  if (!hasReview && !isReferee) return null;
  return (
    <Card title={t('links.title')}>
      <Row>
        {hasReview && (
          <ButtonLink size="small" href={reviewPath(game.id, dispute.turn)}>
            {t('title')}
          </ButtonLink>
        )}
        {isReferee &&
          dispute.players.map((player) => (
            <ButtonLink key={player} size="small" href={fairPlayPath(player, game)}>
              <span className={styles.named}>
                {t('links.evidence', { name: nameOf(dispute.names, player) })}
              </span>
            </ButtonLink>
          ))}
      </Row>
      {!isReviewable(game) && <small className="muted">{t('links.live')}</small>}
    </Card>
  );
}
