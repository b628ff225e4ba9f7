'use client';

import type { Invitation } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Card, Facts } from '../../ui/layout.js';
import { Badge } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { nameOf, PlayerLink } from '../players/index.js';
import { useRuleFacts } from '../rules/index.js';
import styles from './invitations.module.css';
import { NextStep } from './next-step.js';
import { invitationById } from './queries.js';

const POLL_MS = 2_000;

interface Props {
  invitation: Invitation;
}

export function InvitationView({ id }: { id: string }): ReactNode {
  const query = useResource(invitationById(id), { refetchInterval: POLL_MS });
  return (
    <Loaded query={query} warnsWhenStale>
      {(invitation) => (
        <>
          <Card>
            <Seats invitation={invitation} />
            <NextStep invitation={invitation} />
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

function Terms({ invitation: { rules, rated, names } }: Props): ReactNode {
  const t = useTranslations('invitations');
  return (
    <Card title={t('rules')} actions={<Badge tone="info">{t(rated ? 'rated' : 'unrated')}</Badge>}>
      <Facts items={useRuleFacts(rules, names)} />
    </Card>
  );
}
