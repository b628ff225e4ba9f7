import type { Invitation } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loading } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { logInPath, RefusalNotice, useAccount, useEntry } from '../accounts/index.js';
import { gamePath } from '../games/index.js';
import { inbox } from '../inbox/index.js';
import { invitationPath, openInvitations } from './queries.js';
import { ShareLink } from './share-link.js';
import { useMoveToGame } from './use-move-to-game.js';

/** What the visitor can do with the invitation as it stands. */
export function NextStep({ invitation }: { invitation: Invitation }): ReactNode {
  const t = useTranslations('invitations');
  const { id, seats, players, gameId, expiresAt, expired, rated } = invitation;
  const me = useAccount()?.playerId;
  const seated = players.find((player) => player === me);
  const path = invitationPath(id);
  const refreshes = [openInvitations, inbox];
  const entry = useEntry();
  const sit = useAction(
    async (api) => {
      await entry.playerId(api);
      return api.post('/invitations/{id}/acceptance', { path: { id } });
    },
    { refreshes, onSuccess: () => me ?? entry.goTo(path) },
  );
  const leave = useAction((api) => api.delete('/invitations/{id}/acceptance', { path: { id } }), {
    refreshes,
  });
  useMoveToGame(gameId, seated);

  if (gameId && seated) return <Loading label={t('starting')} />;
  if (gameId) {
    const watch = <ButtonLink href={gamePath(gameId)}>{t('watch')}</ButtonLink>;
    return <Notice action={watch}>{t('full')}</Notice>;
  }
  if (expired) {
    const again = <ButtonLink href="/games/new">{t('newGame')}</ButtonLink>;
    return (
      <Notice tone="warning" action={again}>
        {t('expired')}
      </Notice>
    );
  }
  // An invitation with every seat taken has no game if creating it failed. Accepting again makes it.
  const isFull = players.length === seats;
  return (
    <>
      {seated && !isFull ? (
        <>
          <ShareLink label={t('link')} path={path} />
          <p>{t('waiting')}</p>
          <Row>
            <Button size="small" busy={leave.isPending} onClick={() => leave.mutate()}>
              {t(seated === players[0] ? 'close' : 'leave')}
            </Button>
          </Row>
        </>
      ) : me ? (
        <Row>
          <Button variant="primary" busy={sit.isPending} onClick={() => sit.mutate()}>
            {t(seated ? 'start' : 'sit')}
          </Button>
        </Row>
      ) : (
        <>
          <p>{t('needsAccount')}</p>
          <Row>
            <ButtonLink variant="primary" href={logInPath(path)}>
              {t('logIn')}
            </ButtonLink>
            <ButtonLink href={logInPath(path, '/signup')}>{t('signUp')}</ButtonLink>
            {!rated && entry.mayPlay && (
              <Button busy={sit.isPending || sit.isSuccess} onClick={() => sit.mutate()}>
                {t('sitAsGuest')}
              </Button>
            )}
          </Row>
        </>
      )}
      <RefusalNotice error={sit.error ?? leave.error} />
      <small className="muted">
        {t.rich('lapses', { time: () => <Time value={expiresAt} /> })}
      </small>
    </>
  );
}
