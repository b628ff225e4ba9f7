'use client';

import type { OfficialsLogEntry } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList, useResource } from '../../api/hooks.js';
import { Card, Rows } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Paged } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { labelOf, PlayerLink, playerById } from '../players/index.js';
import { LoggedChanges } from './logged-changes.js';
import { officialsLog } from './queries.js';

/** Where each action's subject has its page. The others are hashes and paths, shown as they are. */
const SUBJECTS = {
  'saw-live-racks': 'games',
  'set-roles': 'players',
  ruled: 'disputes',
  'ruled-on-appeal': 'disputes',
  'stopped-clock': 'games',
  'resumed-clock': 'games',
  'cancelled-game': 'games',
  'recorded-game': 'games',
  'amended-result': 'games',
  'uploaded-game': 'games',
  'uploaded-lexicon': null,
  'chose-lexicon': null,
  'rotated-key': null,
  'suspended-account': 'players',
  'restored-account': 'players',
  'restored-admin': 'players',
  'reset-password': 'players',
  'refused-claim': 'players',
  'erased-player': 'players',
  'erased-dispute': 'disputes',
  'gave-initial-rating': 'players',
  'took-back-initial-rating': 'players',
  'gave-entrants-initial-ratings': 'tournaments',
  'chose-tournament-pool': 'tournaments',
  'imported-results': 'admin/imports',
  'withdrew-import': 'admin/imports',
  'moved-game': 'games',
  'moved-imported-games': 'admin/imports',
  'moved-tournament-games': 'tournaments',
  'set-game-apart': 'games',
  'disqualified-entrant': 'tournaments',
  'undid-disqualification': 'tournaments',
  'chose-import-pool': 'admin/imports',
  'set-rating-policy': null,
  'set-titles': null,
  'changed-site': null,
  'retried-jobs': null,
  'started-rebuild': null,
  'published-list': 'rating-lists',
  'added-player': 'players',
  'renamed-player': 'players',
  'changed-player': 'players',
  'kept-players-apart': 'players',
  'merged-players': 'players',
  'undid-merge': 'players',
  'downloaded-backup': null,
  'chose-backup-folder': null,
  'allowed-guests': null,
  'stopped-guests': null,
} as const;

export function OfficialsLog(): ReactNode {
  const t = useTranslations('admin.log');
  const subjectOf = ({ action, subject }: OfficialsLogEntry): ReactNode => {
    const kind = SUBJECTS[action];
    if (kind === 'players') return <Player id={subject} />;
    return kind ? (
      <Link href={`/${kind}/${subject}`}>{t(`open.${kind}`)}</Link>
    ) : (
      <code>{subject}</code>
    );
  };
  return (
    <Card flush>
      <Paged list={useList(officialsLog)} empty={t('none')}>
        {(entries) => (
          <Rows>
            {entries.map((entry, at) => (
              <li key={at}>
                <p>
                  <PlayerLink id={entry.officialId} name={entry.officialName} />{' '}
                  {t(`actions.${entry.action}`)}
                  <LoggedChanges entry={entry} />
                  <br />
                  <small className="muted">
                    <Time value={entry.time} to="second" />
                  </small>
                </p>
                <small>{subjectOf(entry)}</small>
              </li>
            ))}
          </Rows>
        )}
      </Paged>
    </Card>
  );
}

function Player({ id }: { id: string }): ReactNode {
  const t = useTranslations('admin.log.open');
  const player = useResource(playerById(id)).data;
  return <Link href={`/players/${id}`}>{player ? labelOf(player) : t('players')}</Link>;
}
