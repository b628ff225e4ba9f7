'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Card, Rows } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Badge } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { nameOf } from '../players/index.js';
import { invitationPath, openInvitations } from './queries.js';

const POLL_MS = 10_000;

/** The way back to the invitations that the visitor waits on. With none, it takes no room. */
export function MyInvitations(): ReactNode {
  const t = useTranslations('invitations');
  const list = useList(openInvitations, { refetchInterval: POLL_MS });
  if (list.data?.length === 0) return null;
  return (
    <Card flush title={t('mine')}>
      <Paged list={list} empty={null}>
        {(invitations) => (
          <Rows>
            {invitations.map(({ id, seats, players, names, expiresAt }) => (
              <li key={id}>
                <p>
                  <Link href={invitationPath(id)}>
                    {players.map((player) => nameOf(names, player)).join(' – ')}
                  </Link>
                  <br />
                  <small className="muted">
                    {t.rich('lapses', { time: () => <Time value={expiresAt} /> })}
                  </small>
                </p>
                <Badge>{t('freeSeats', { count: seats - players.length })}</Badge>
              </li>
            ))}
          </Rows>
        )}
      </Paged>
    </Card>
  );
}
