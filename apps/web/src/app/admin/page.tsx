import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load, preload, preloadList } from '../../api/server.js';
import { hasRole, requireAccount } from '../../features/accounts/index.js';
import {
  MyTournaments,
  backups,
  myTournaments,
  SECTIONS,
  type Section,
} from '../../features/admin/index.js';
import { lexicons } from '../../features/lexicons/index.js';
import { tournamentById } from '../../features/tournaments/index.js';
import { Provide } from '../../page/provide.js';
import cards from '../../ui/card-grid.module.css';
import { Page } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('navigation'))('admin') };
}

export default async function AdminIndex(): Promise<ReactNode> {
  const t = await getTranslations();
  const account = await requireAccount('/admin');
  const sections = (Object.keys(SECTIONS) as Section[]).filter((section) =>
    hasRole(account, ...SECTIONS[section].roles),
  );
  const [mine, backup, lists] = await Promise.all([
    load(myTournaments),
    sections.includes('backups') ? load(backups) : null,
    hasRole(account, 'admin') ? load(lexicons) : null,
    preloadList(myTournaments),
  ]);
  await Promise.all(mine.items.map(({ id }) => preload(tournamentById(id))));
  return (
    <Provide messages={['admin', 'tournaments']}>
      <Page title={t('navigation.admin')}>
        {backup?.last?.files.some(({ error }) => error !== null) && (
          <Notice tone="danger">
            <Link href={SECTIONS.backups.href}>{t('admin.backups.lastFailed')}</Link>
          </Notice>
        )}
        {lists?.items.some(({ current, approximate }) => current && approximate) && (
          <Notice tone="warning">
            <Link href={SECTIONS.lexicons.href}>{t('admin.loadTdk')}</Link>
          </Notice>
        )}
        {mine.items.length > 0 && <MyTournaments />}
        {mine.items.length + sections.length === 0 && <Notice>{t('admin.noOffice')}</Notice>}
        {sections.length > 0 && (
          <ul className={cards.grid}>
            {sections.map((section) => (
              <li key={section}>
                <Link href={SECTIONS[section].href} className={cards.card}>
                  <h2>{t(`admin.sections.${section}.title`)}</h2>
                  <p className="muted">{t(`admin.sections.${section}.about`)}</p>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Page>
    </Provide>
  );
}
