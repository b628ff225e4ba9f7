import type { ReactNode } from 'react';
import { Entrants } from '../../../../features/hall/entrants.js';
import { Framed } from '../../../../features/hall/framed.js';
import { loadView, titled } from '../../../../features/hall/server-view.js';
import type { PageProps } from '../../../../shell/page-props.js';

export const generateMetadata = titled('entrants');

export default async function EntrantsPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props);
  return (
    <Framed id={id}>
      <Entrants />
    </Framed>
  );
}
