import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { load } from '../../../../api/server.js';
import { requireAccount } from '../../../../features/accounts/index.js';
import { gamePath, replayOf } from '../../../../features/games/index.js';
import { ScoreSheet, seatNames } from '../../../../features/sheets/index.js';
import type { PageProps } from '../../../../page/props.js';
import { Provide } from '../../../../page/provide.js';
import { ButtonLink } from '../../../../ui/button.js';
import { Page } from '../../../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('sheets'))('title') };
}

export default async function SheetRoute({ params }: PageProps<'id'>): Promise<ReactNode> {
  const t = await getTranslations('sheets');
  const { id } = await params;
  await requireAccount(`${gamePath(id)}/sheet`);
  const replay = await load(replayOf(id));
  if (replay.game.kind === 'online') notFound();
  return (
    <Provide messages={['sheets']}>
      <Page
        title={seatNames(replay).join(' – ')}
        actions={
          <>
            <ButtonLink size="small" href={gamePath(id)}>
              {t('toGame')}
            </ButtonLink>
            <ButtonLink size="small" href="/sheets">
              {t('desk.title')}
            </ButtonLink>
          </>
        }
      >
        <ScoreSheet id={id} />
      </Page>
    </Provide>
  );
}
