import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load, preload } from '../../api/server.js';
import { currentAccount, hasRole } from '../../features/accounts/index.js';
import {
  Policies,
  PolicyForm,
  TitleList,
  policies,
  titles,
} from '../../features/rating-rules/index.js';
import { Provide } from '../../page/provide.js';
import { currentDay } from '../../page/today.js';
import { ButtonLink } from '../../ui/button.js';
import { Card, Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('rankings'))('rules') };
}

export default async function RatingRulesPage(): Promise<ReactNode> {
  const t = await getTranslations();
  const [{ items }, account] = await Promise.all([
    load(policies),
    currentAccount(),
    preload(titles),
  ]);
  const isAdmin = hasRole(account, 'admin');
  const current = items.find(({ inForce }) => inForce);
  return (
    <Provide messages={['ratingRules', 'rankings', ...(isAdmin ? (['rulings'] as const) : [])]}>
      <Page
        title={t('rankings.rules')}
        lead={t('ratingRules.lead')}
        width="medium"
        actions={<ButtonLink href="/leaderboard">{t('rankings.leaderboard')}</ButtonLink>}
      >
        <Policies />
        {isAdmin && current && <PolicyForm current={current} today={await currentDay()} />}
        <Card title={t('ratingRules.pool.title')}>
          <p>{t('ratingRules.pool.about')}</p>
        </Card>
        <TitleList mayEdit={isAdmin} />
      </Page>
    </Provide>
  );
}
