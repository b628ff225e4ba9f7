import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { load } from '../../../api/server.js';
import { SeasonView, seasonById } from '../../../features/seasons/index.js';
import type { PageProps } from '../../../page/props.js';
import { Provide } from '../../../page/provide.js';

export async function generateMetadata({ params }: PageProps<'id'>): Promise<Metadata> {
  return { title: (await load(seasonById((await params).id))).name };
}

export default async function SeasonPage({ params }: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await load(seasonById((await params).id));
  return (
    <Provide messages={['seasons', 'tournaments']}>
      <SeasonView id={id} />
    </Provide>
  );
}
