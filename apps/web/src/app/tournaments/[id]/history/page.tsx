import type { ReactNode } from 'react';
import { preloadList } from '../../../../api/server.js';
import { Framed, History, loadView, titled } from '../../../../features/hall/index.js';
import { historyOf } from '../../../../features/tournaments/index.js';
import type { PageProps } from '../../../../page/props.js';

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
