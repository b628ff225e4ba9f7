import type { ReactNode } from 'react';
import { CrossTable } from '../../../../features/hall/cross-table.js';
import { Framed } from '../../../../features/hall/framed.js';
import { loadView, titled } from '../../../../features/hall/server-view.js';
import type { PageProps } from '../../../../shell/page-props.js';

export const generateMetadata = titled('crossTable');

export default async function CrossTablePage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'standings');
  return (
    <Framed id={id}>
      <CrossTable />
    </Framed>
  );
}
