import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { withParams } from '../../../../api/address.js';
import { failureOf } from '../../../../api/failure.js';
import { load } from '../../../../api/server.js';
import { requireAccount } from '../../../../features/accounts/index.js';
import {
  FairPlayEvidence,
  fairPlayOf,
  fairPlayPath,
  scopeOf,
} from '../../../../features/fair-play/index.js';
import { playerById } from '../../../../features/players/index.js';
import { single, type PageProps } from '../../../../page/props.js';
import { Provide } from '../../../../page/provide.js';
import { Page } from '../../../../ui/layout.js';
import { Notice } from '../../../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('fairPlay'))('title'), robots: { index: false } };
}

export default async function FairPlayRoute({
  params,
  searchParams,
}: PageProps<'id'>): Promise<ReactNode> {
  const t = await getTranslations('fairPlay');
  const { id } = await params;
  const given = Object.entries(await searchParams).map(([name, value]) => [name, single(value)]);
  const address = Object.fromEntries(given);
  await requireAccount(withParams(fairPlayPath(id), address));
  const player = await load(playerById(id));
  const refusal = await load(fairPlayOf(id, scopeOf(address).query)).then(
    () => null,
    (error: unknown) => {
      const { code } = failureOf(error);
      if (code === 'forbidden' || code === 'members-only') return t('refereesOnly');
      if (code === 'game-not-ended') return t('notYet');
      throw error;
    },
  );
  return (
    <Provide messages={['fairPlay', 'review']}>
      <Page title={t('title')} lead={player.displayName} width="medium">
        {refusal ? <Notice>{refusal}</Notice> : <FairPlayEvidence playerId={id} />}
      </Page>
    </Provide>
  );
}
