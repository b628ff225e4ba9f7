import type { ReactNode } from 'react';
import { load, preload } from '../../../../api/server.js';
import { latestCheckpoint } from '../../../../features/public-log/index.js';
import { ListPrintout, listById, printoutOf } from '../../../../features/rating-lists/index.js';
import type { PageProps } from '../../../../page/props.js';
import { Provide } from '../../../../page/provide.js';
import { requestOrigin } from '../../../../page/request-origin.js';

export { generateMetadata } from '../page.js';

export default async function ListPrintoutPage({ params }: PageProps<'id'>): Promise<ReactNode> {
  const list = await load(listById((await params).id));
  await Promise.all([preload(printoutOf(list.id)), preload(latestCheckpoint)]);
  return (
    <Provide messages={['rankings', 'ratingLists', 'publicLog']}>
      <ListPrintout list={list} origin={await requestOrigin()} />
    </Provide>
  );
}
