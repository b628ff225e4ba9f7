'use client';

import type { Invitation } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api } from '../../api/client.js';
import { useAction, useResource } from '../../api/hooks.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { CopyLink } from '../../ui/copy-link.js';
import { Card, Facts, Row } from '../../ui/layout.js';
import { Badge, ErrorNotice, Notice } from '../../ui/notice.js';
import { Loaded, Loading } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { logInPath } from '../accounts/next-path.js';
import { useAccount } from '../accounts/session.js';
import { gamePath } from '../games/queries.js';
import { nameOf, PlayerLink } from '../players/player-link.js';
import { useRuleFacts } from '../rules/use-rule-facts.js';
import styles from './invitations.module.css';
import { invitationById, invitationPath } from './queries.js';
import { useMoveToGame } from './use-move-to-game.js';

const POLL_MS = 2_000;

interface Props {
  invitation: Invitation;
}

export function OpenTable({ id }: { id: string }): ReactNode {
  const query = useResource(invitationById(id), { refetchInterval: POLL_MS });
  return (
    <Loaded query={query}>
      {(invitation) => (
        <>
          <Card>
            <Seats invitation={invitation} />
            <NextStep invitation={invitation} />
            <ErrorNotice error={query.error} />
          </Card>
          <Terms invitation={invitation} />
        </>
      )}
    </Loaded>
  );
}

function Seats({ invitation: { seats, players, names } }: Props): ReactNode {
  const t = useTranslations('invitations');
  return (
    <ol className={styles.seats} aria-label={t('seats')} aria-live="polite">
      {players.map((player, at) => (
        <li key={player}>
          <PlayerLink id={player} name={nameOf(names, player)} />
          {at === 0 && <Badge>{t('host')}</Badge>}
        </li>
      ))}
      {Array.from({ length: seats - players.length }, (_, at) => (
        <li key={at} data-free>
          {t('free')}
        </li>
      ))}
    </ol>
  );
}

function NextStep({ invitation }: Props): ReactNode {
  const t = useTranslations('invitations');
  const { id, seats, players, gameId, expiresAt, expired } = invitation;
  const me = useAccount()?.playerId;
  const seated = players.find((player) => player === me);
  const path = invitationPath(id);
  const sit = useAction(() => api.post(`${path}/acceptance`), { refreshes: [path] });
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
  // A full table has no game if creating it failed. Accepting again makes it.
  const isFull = players.length === seats;
  return (
    <>
      {seated && !isFull ? (
        <>
          <CopyLink label={t('link')} path={path} />
          <p>{t('waiting')}</p>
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
          </Row>
        </>
      )}
      <ErrorNotice error={sit.error} />
      <small className="muted">
        {t.rich('lapses', { time: () => <Time value={expiresAt} /> })}
      </small>
    </>
  );
}

function Terms({ invitation: { rules, rated, names } }: Props): ReactNode {
  const t = useTranslations('invitations');
  return (
    <Card title={t('rules')} actions={<Badge tone="info">{t(rated ? 'rated' : 'unrated')}</Badge>}>
      <Facts items={useRuleFacts(rules, names)} />
    </Card>
  );
}
