import { BOT_PLAYER_ID } from '@istaka/contracts';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preload, preloadList } from '../../api/server.js';
import {
  ChangePasswordForm,
  MySessions,
  mySessions,
  requireAccount,
} from '../../features/accounts/index.js';
import { FindMyRecord, MyClaims, myClaims } from '../../features/claims/index.js';
import { detailsOf, MyMask } from '../../features/register/index.js';
import { Provide } from '../../page/provide.js';
import { Card, Page } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('navigation'))('account') };
}

export default async function AccountPage(): Promise<ReactNode> {
  const t = await getTranslations();
  const { playerId, displayName, username } = await requireAccount('/account');
  await Promise.all([preloadList(mySessions), preloadList(myClaims), preload(detailsOf(playerId))]);
  return (
    <Provide messages={['accounts', 'claims', 'register']}>
      <Page title={t('navigation.account')} lead={`${displayName} · ${username}`} width="medium">
        <Card title={t('accounts.password')}>
          <ChangePasswordForm username={username} />
        </Card>
        <MyMask playerId={playerId} />
        <MySessions />
        <FindMyRecord botId={BOT_PLAYER_ID} />
        <MyClaims />
      </Page>
    </Provide>
  );
}
