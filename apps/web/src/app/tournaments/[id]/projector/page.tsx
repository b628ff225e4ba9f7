import type { ReactNode } from 'react';
import { preload } from '../../../../api/server.js';
import { currentAccount } from '../../../../features/accounts/index.js';
import { WithTournament, Projector, loadView, titled } from '../../../../features/hall/index.js';
import { hall } from '../../../../features/tournaments/index.js';
import type { PageProps } from '../../../../page/props.js';
import { requestOrigin } from '../../../../page/request-origin.js';

export const generateMetadata = titled('projector');

export default async function ProjectorPage(props: PageProps<'id'>): Promise<ReactNode> {
  const { id } = await loadView(props, 'round', 'standings');
  if (await currentAccount()) await preload(hall);
  return (
    <WithTournament id={id} forHall>
      <Projector origin={await requestOrigin()} />
    </WithTournament>
  );
}
