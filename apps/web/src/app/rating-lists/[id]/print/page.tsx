import type { ReactNode } from 'react';
import { load, preload } from '../../../../api/server.js';
import { ListPrintout, listById, printoutOf } from '../../../../features/rating-lists/index.js';
import type { PageProps } from '../../../../page/props.js';
import { Provide } from '../../../../page/provide.js';

export { generateMetadata } from '../page.js';

export default async function ListPrintoutPage({ params }: PageProps<'id'>): Promise<ReactNode> {
  const list = await load(listById((await params).id));
  await preload(printoutOf(list.id));
  return (
    <Provide messages={['rankings', 'ratingLists']}>
      <ListPrintout list={list} />
    </Provide>
  );
}
