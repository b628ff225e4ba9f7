import { BOT_PLAYER_ID } from '@istaka/contracts';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { withParams } from '../../../api/address.js';
import { load } from '../../../api/server.js';
import { requireAccount } from '../../../features/accounts/index.js';
import { NewGameForm } from '../../../features/new-game/index.js';
import { playerById } from '../../../features/players/index.js';
import { single, type PageProps } from '../../../page/props.js';
import { Provide } from '../../../page/provide.js';
import { Page } from '../../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('newGame'))('title') };
}

/** `?opponent=` seats a player's id, or `bot`. */
export default async function NewGamePage({ searchParams }: PageProps): Promise<ReactNode> {
  const t = await getTranslations('newGame');
  const opponent = single((await searchParams).opponent);
  const me = await requireAccount(withParams('/games/new', { opponent }));
  const bot = await load(playerById(BOT_PLAYER_ID));
  const invited =
    opponent && opponent !== me.playerId
      ? [opponent === 'bot' ? bot : await load(playerById(opponent))]
      : [];
  return (
    <Provide messages={['newGame', 'rules']}>
      <Page title={t('title')} lead={t('lead')} width="medium">
        <NewGameForm me={me} bot={bot} invited={invited} />
      </Page>
    </Provide>
  );
}
