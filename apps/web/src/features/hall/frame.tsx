'use client';

import { Presentation, Printer, SpellCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { withParams } from '../../api/address.js';
import { ButtonLink } from '../../ui/button.js';
import { Page, Row, Stack } from '../../ui/layout.js';
import { LinkTabs } from '../../ui/tabs.js';
import { Time } from '../../ui/time.js';
import { useAccount } from '../accounts/index.js';
import { tournamentPath, StatusBadge, UnlistedBadge } from '../tournaments/index.js';
import { BroadcastLinks } from './broadcast-links.js';
import { useShown } from './context.js';
import { MyTable } from './my-table.js';
import { Registration } from './registration.js';
import { SeatFinder } from './seat-finder.js';

const TABS = [
  ['standings', ''],
  ['rounds', '/rounds'],
  ['crossTable', '/cross-table'],
  ['prizes', '/prizes'],
  ['ratings', '/ratings'],
  ['entrants', '/entrants'],
  ['history', '/history'],
  ['rules', '/rules'],
] as const;

/** The heading and the tabs that a tournament's pages share. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations();
  const { tournament, division } = useShown();
  const { id, name, venue, status, settings, may, divisions, staff, unlisted } = tournament;
  const visitor = useAccount()?.playerId ?? '';
  const isStaff = may.keepDesk || staff.referees.includes(visitor);
  const hrefOf = (page: string): string =>
    withParams(tournamentPath(id) + page, {
      division: divisions.length > 1 ? division.number : undefined,
    });
  const lead = (
    <>
      <StatusBadge status={status} /> {isStaff && <UnlistedBadge unlisted={unlisted} />}{' '}
      <Time value={settings.startsOn} /> · {venue ?? t(`tournaments.mode.${settings.mode}`)}
    </>
  );
  const actions = (
    <>
      {may.keepDesk && (
        <ButtonLink size="small" variant="primary" href={`/admin${tournamentPath(id)}`}>
          {t('hall.manage')}
        </ButtonLink>
      )}
      {may.lookUpWords && settings.mode === 'board' && (
        <ButtonLink size="small" href={hrefOf('/judge')}>
          <SpellCheck /> {t('hall.pages.judge')}
        </ButtonLink>
      )}
      <div className="wide-only">
        <Row>
          <ButtonLink size="small" href={hrefOf('/projector')}>
            <Presentation /> {t('hall.pages.projector')}
          </ButtonLink>
          <ButtonLink size="small" href={hrefOf('/print')}>
            <Printer /> {t('hall.pages.print')}
          </ButtonLink>
        </Row>
      </div>
    </>
  );
  return (
    <Page title={name} lead={lead} actions={actions}>
      <Stack>
        <Registration />
        <MyTable />
        <SeatFinder />
        <BroadcastLinks />
        <LinkTabs
          label={name}
          links={TABS.map(([tab, page]) => ({ href: hrefOf(page), label: t(`hall.pages.${tab}`) }))}
        />
        {children}
      </Stack>
    </Page>
  );
}
