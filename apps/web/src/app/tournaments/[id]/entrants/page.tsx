import type { ReactNode } from 'react';
import { Entrants, Framed, loadView, titled } from '../../../../features/hall/index.js';
import type { PageProps } from '../../../../page/props.js';

export const generateMetadata = titled('entrants');

export default async function EntrantsPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props);
  return (
    <Framed id={id}>
      <Entrants />
    </Framed>
  );
}
