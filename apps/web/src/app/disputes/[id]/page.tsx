import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { load, preload } from '../../../api/server.js';
import { DisputePage, disputeById } from '../../../features/disputes/index.js';
import { authorityIn, replayOf } from '../../../features/games/index.js';
import type { PageProps } from '../../../page/props.js';
import { Provide } from '../../../page/provide.js';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('disputes'))('title') };
}

export default async function DisputeRoute({ params }: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await params;
  const { gameId } = await load(disputeById(id));
  await Promise.all([preload(replayOf(gameId)), preload(authorityIn(gameId))]);
  return (
    <Provide messages={['erasure', 'disputes', 'replay', 'review', 'rulings', 'sheets']}>
      <DisputePage id={id} />
    </Provide>
  );
}
