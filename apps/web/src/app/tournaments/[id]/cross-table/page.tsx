import type { ReactNode } from 'react';
import { CrossTable, Framed, loadView, titled } from '../../../../features/hall/index.js';
import type { PageProps } from '../../../../page/props.js';

export const generateMetadata = titled('crossTable');

export default async function CrossTablePage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'cards');
  return (
    <Framed id={id}>
      <CrossTable />
    </Framed>
  );
}
