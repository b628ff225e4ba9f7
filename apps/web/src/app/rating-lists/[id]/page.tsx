import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { load, preloadList } from '../../../api/server.js';
import { filtersOf } from '../../../features/rankings/index.js';
import { ListView, entriesOf, listById } from '../../../features/rating-lists/index.js';
import type { PageProps } from '../../../page/props.js';
import { Provide } from '../../../page/provide.js';

export async function generateMetadata({ params }: PageProps<'id'>): Promise<Metadata> {
  return { title: (await load(listById((await params).id))).name };
}

export default async function RatingListPage(props: PageProps<'id'>): Promise<ReactNode> {
  const list = await load(listById((await props.params).id));
  await preloadList(entriesOf(list.id, filtersOf(await props.searchParams).search));
  return (
    <Provide messages={['rankings', 'ratingLists']}>
      <ListView list={list} />
    </Provide>
  );
}
