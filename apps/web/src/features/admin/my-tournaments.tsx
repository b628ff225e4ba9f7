'use client';

import type { ListedTournament } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useList, useResource } from '../../api/hooks.js';
import { ButtonLink } from '../../ui/button.js';
import { Card, Row, Rows } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Paged } from '../../ui/states.js';
import {
  tournamentById,
  tournamentPath,
  StatusBadge,
  UnlistedBadge,
} from '../tournaments/index.js';
import { myTournaments } from './queries.js';

export function MyTournaments(): ReactNode {
  const t = useTranslations('admin.mine');
  return (
    <Card flush title={t('title')}>
      <Paged list={useList(myTournaments)} empty={t('none')}>
        {(items) => (
          <Rows>
            {items.map((listed) => (
              <Duties key={listed.id} listed={listed} />
            ))}
          </Rows>
        )}
      </Paged>
    </Card>
  );
}

/** A tournament's referee has no place at its desk, so the links follow what the visitor may do. */
function Duties({
  listed: { id, name, status, unlisted },
}: {
  listed: ListedTournament;
}): ReactNode {
  const t = useTranslations('admin.mine');
  const tournament = useResource(tournamentById(id)).data;
  const path = tournamentPath(id);
  return (
    <li>
      <p>
        <Link href={path} className="quiet-link">
          {name}
        </Link>{' '}
        <StatusBadge status={status} /> <UnlistedBadge unlisted={unlisted} />
      </p>
      <Row>
        {tournament?.openDisputes.map((dispute, at) => (
          <ButtonLink key={dispute} size="small" href={`/disputes/${dispute}`}>
            {t('dispute', { number: at + 1 })}
          </ButtonLink>
        ))}
        {tournament?.may.lookUpWords && (
          <ButtonLink size="small" href={`${path}/judge`}>
            {t('judge')}
          </ButtonLink>
        )}
        {tournament?.may.keepDesk && (
          <ButtonLink size="small" variant="primary" href={`/admin${path}`}>
            {t('manage')}
          </ButtonLink>
        )}
      </Row>
    </li>
  );
}
