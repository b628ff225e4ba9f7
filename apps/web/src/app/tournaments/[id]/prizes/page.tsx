import type { ReactNode } from 'react';
import { preload } from '../../../../api/server.js';
import { Framed, loadView, titled } from '../../../../features/hall/index.js';
import { PrizesTab, prizesOf } from '../../../../features/prizes/index.js';
import type { PageProps } from '../../../../page/props.js';

export const generateMetadata = titled('prizes');

export default async function PrizesPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props);
  await preload(prizesOf(id));
  return (
    <Framed id={id} messages={['prizes']}>
      <PrizesTab />
    </Framed>
  );
}
