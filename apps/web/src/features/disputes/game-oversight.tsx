import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList, useResource } from '../../api/hooks.js';
import { ButtonLink } from '../../ui/button.js';
import { Card, Row } from '../../ui/layout.js';
import panel from '../../ui/panel.module.css';
import { Paged } from '../../ui/states.js';
import { useAccount } from '../accounts/index.js';
import { isOver, useGame } from '../game/index.js';
import { authorityIn, gamePath } from '../games/index.js';
import { ClockControl } from '../rulings/index.js';
import { VerifyButton } from '../verifier/index.js';
import { DisputeList } from './dispute-list.js';
import { OpenDispute } from './open-dispute.js';
import { disputes } from './queries.js';

/** The game page's way to a referee, to the audit and to the proof. `turn` is the one on show. */
export function GameOversight({ turn }: { turn?: number | null }): ReactNode {
  const t = useTranslations('disputes');
  const { game, mySeat } = useGame();
  const mayBeOfficial = useAccount() !== null && mySeat === null;
  const authority = useResource(authorityIn(game.id), { enabled: mayBeOfficial }).data;
  const officiates = authority?.officiate ?? false;
  // The game counts no accusation that awaits its ruling, so its parties and referees have to ask.
  const isInvolved = mySeat !== null || officiates;
  const list = useList(disputes({ game: game.id }), {
    enabled: game.disputes.total > 0 || isInvolved,
  });
  const hasDisputes = game.disputes.total > 0 || (list.data?.length ?? 0) > 0;
  const isVoid = game.status === 'void';
  const mayFile = (officiates || mySeat !== null) && !isVoid;
  const keepsSheet =
    officiates &&
    !isVoid &&
    (game.kind === 'score-only' || (game.kind === 'recorded' && !isOver(game)));
  if (game.status === 'waiting' || !(mayFile || isOver(game) || hasDisputes)) return null;
  return (
    <Card title={t('oversight')} flush>
      <div className={panel.panel}>
        {/* A restore stops clocks too, and leaves no dispute from which to start them. */}
        {authority?.referee && game.timer?.stopped && <ClockControl game={game} />}
        <Row>
          {mayFile && <OpenDispute label={t('file.title')} turn={turn} />}
          {(isOver(game) || officiates) && (
            <ButtonLink size="small" href={`${gamePath(game.id)}/audit`}>
              {t('audit')}
            </ButtonLink>
          )}
          {keepsSheet && (
            <ButtonLink size="small" href={`${gamePath(game.id)}/sheet`}>
              {t('keepSheet')}
            </ButtonLink>
          )}
          {isOver(game) && <VerifyButton />}
        </Row>
      </div>
      {hasDisputes && (
        <Paged list={list} empty={t('none')}>
          {(items) => <DisputeList items={items} />}
        </Paged>
      )}
    </Card>
  );
}
