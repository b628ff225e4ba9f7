import type { ReactNode } from 'react';
import { preload } from '../../../../api/server.js';
import { currentAccount } from '../../../../features/accounts/server-session.js';
import { WithTournament } from '../../../../features/hall/framed.js';
import { Projector } from '../../../../features/hall/projector.js';
import { loadView, titled } from '../../../../features/hall/server-view.js';
import { hall } from '../../../../features/tournaments/queries.js';
import type { PageProps } from '../../../../shell/page-props.js';
import { requestOrigin } from '../../../../shell/request-origin.js';

export const generateMetadata = titled('projector');

export default async function ProjectorPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'round', 'standings');
  if (await currentAccount()) await preload(hall);
  return (
    <WithTournament id={id}>
      <Projector origin={await requestOrigin()} />
    </WithTournament>
  );
}
