import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Card, Row } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { Time } from '../../ui/time.js';
import { logInPath, useAccount } from '../accounts/index.js';
import { useGame, joinGame } from '../game/index.js';
import { gamePath, gameById } from '../games/index.js';
import { inbox } from '../inbox/index.js';
import { ShareLink } from '../invitations/index.js';

/** A game that waits for its players. */
export function Invitation(): ReactNode {
  const t = useTranslations('game.invitation');
  const { game, mySeat, accept, nameAt } = useGame();
  const format = useFormatter();
  const account = useAccount();
  const seat = game.seats[mySeat ?? -1];
  const path = gamePath(game.id);
  const join = useAction((api, playerId: string) => joinGame(api, game.id, playerId), {
    refreshes: [inbox],
    onSuccess: accept,
  });
  const cancel = useAction(
    (api) => api.post('/games/{id}/cancellation', { path: { id: game.id } }),
    {
      refreshes: [gameById(game.id), inbox],
    },
  );
  const invited = seat?.joined === false;
  const { deadline } = game;
  const awaited = game.seats.flatMap(({ joined }, at) => (joined ? [] : nameAt(at)));
  return (
    <Card title={t(invited ? 'invited' : 'waiting')}>
      {!invited && <p>{t('awaited', { names: format.list(awaited) })}</p>}
      {deadline && (
        <p className="muted">{t.rich('lapses', { time: () => <Time value={deadline} /> })}</p>
      )}
      {!invited && <ShareLink label={t('link')} path={path} />}
      <ErrorNotice error={join.error ?? cancel.error} />
      <Row>
        {invited && (
          <Button
            variant="primary"
            busy={join.isPending}
            onClick={() => join.mutate(seat.playerId)}
          >
            {t('join')}
          </Button>
        )}
        {seat && (
          <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
            {t(invited ? 'decline' : 'cancel')}
          </Button>
        )}
        {!account && (
          <ButtonLink variant="primary" href={logInPath(path)}>
            {t('logIn')}
          </ButtonLink>
        )}
      </Row>
    </Card>
  );
}
