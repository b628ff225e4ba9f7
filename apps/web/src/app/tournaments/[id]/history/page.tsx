import type { ReactNode } from 'react';
import { preloadList } from '../../../../api/server.js';
import { Framed } from '../../../../features/hall/framed.js';
import { History } from '../../../../features/hall/history.js';
import { loadView, titled } from '../../../../features/hall/server-view.js';
import { historyOf } from '../../../../features/tournaments/queries.js';
import type { PageProps } from '../../../../shell/page-props.js';

export const generateMetadata = titled('history');

export default async function HistoryPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'standings');
  await preloadList(historyOf(id));
  return (
    <Framed id={id} messages={['rules']}>
      <History />
    </Framed>
  );
}
