import { BOT_PLAYER_ID } from '@istaka/contracts';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preloadList } from '../../api/server.js';
import {
  ChangePasswordForm,
  MySessions,
  mySessions,
  requireAccount,
} from '../../features/accounts/index.js';
import { FindMyRecord, MyClaims, myClaims } from '../../features/claims/index.js';
import { Provide } from '../../page/provide.js';
import { Card, Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('navigation'))('account') };
}

export default async function AccountPage(): Promise<ReactNode> {
  const t = await getTranslations();
  const { displayName, username } = await requireAccount('/account');
  await Promise.all([preloadList(mySessions), preloadList(myClaims)]);
  return (
    <Provide messages={['accounts', 'claims']}>
      <Page title={t('navigation.account')} lead={`${displayName} · ${username}`} width="medium">
        <Card title={t('accounts.password')}>
          <ChangePasswordForm username={username} />
        </Card>
        <MySessions />
        <FindMyRecord botId={BOT_PLAYER_ID} />
        <MyClaims />
      </Page>
    </Provide>
  );
}
