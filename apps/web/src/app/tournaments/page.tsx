import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load, preloadList } from '../../api/server.js';
import { currentSession, hasRole } from '../../features/accounts/index.js';
import { HALL_MESSAGES, TournamentList } from '../../features/hall/index.js';
import { tournaments } from '../../features/tournaments/index.js';
import { Provide } from '../../page/provide.js';
import { ButtonLink } from '../../ui/button.js';
import { Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('navigation'))('tournaments') };
}

export default async function TournamentsPage(): Promise<ReactNode> {
  const t = await getTranslations();
  const [{ account, may }] = await Promise.all([load(currentSession), preloadList(tournaments())]);
  const directs = hasRole(account, 'director');
  const manage = may.officiate && (
    <ButtonLink href={directs ? '/admin/tournaments' : '/admin'}>{t('hall.list.mine')}</ButtonLink>
  );
  return (
    <Provide messages={HALL_MESSAGES}>
      <Page
        title={t('navigation.tournaments')}
        actions={
          <>
            <ButtonLink href="/seasons">{t('hall.list.seasons')}</ButtonLink>
            {manage}
          </>
        }
      >
        <TournamentList />
      </Page>
    </Provide>
  );
}
