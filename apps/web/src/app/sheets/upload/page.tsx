import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load } from '../../../api/server.js';
import { hasRole, requireAccount } from '../../../features/accounts/index.js';
import { UploadGames } from '../../../features/game-files/index.js';
import { replayOf } from '../../../features/games/index.js';
import { nameOf } from '../../../features/players/index.js';
import { seatNames } from '../../../features/sheets/index.js';
import { single, type PageProps } from '../../../page/props.js';
import { Provide } from '../../../page/provide.js';
import { Page } from '../../../ui/layout.js';
import { Notice } from '../../../ui/notice.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('sheets.upload'))('title') };
}

export default async function UploadRoute({ searchParams }: PageProps): Promise<ReactNode> {
  const t = await getTranslations('sheets');
  const id = single((await searchParams).game);
  const account = await requireAccount(id ? `/sheets/upload?game=${id}` : '/sheets/upload');
  const replay = id ? await load(replayOf(id)) : undefined;
  const slip = replay && {
    id: replay.game.id,
    players: replay.game.seats.map(({ playerId }) => ({
      playerId,
      displayName: nameOf(replay.names, playerId),
    })),
  };
  const lead = replay
    ? t('upload.slipLead', { game: seatNames(replay).join(' – ') })
    : t('upload.lead');
  return (
    <Provide messages={['fileFaults', 'sheets']}>
      <Page title={t('upload.title')} lead={lead} width="medium">
        {slip || hasRole(account, 'referee', 'director') ? (
          <UploadGames slip={slip} />
        ) : (
          <Notice>{t('desk.officialsOnly')}</Notice>
        )}
      </Page>
    </Provide>
  );
}
