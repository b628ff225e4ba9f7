import { BOT_PLAYER_ID } from '@istaka/contracts';
import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { AdminPage, titleOf, MergeForm, MergeList } from '../../../features/admin/index.js';
import { ErasePerson } from '../../../features/erasure/index.js';
import { merges } from '../../../features/players/index.js';

export const generateMetadata = titleOf('players');

export default function PlayersPage(): ReactNode {
  return (
    <AdminPage section="players" messages={['erasure']} read={() => preloadList(merges)}>
      <MergeForm />
      <MergeList />
      <ErasePerson botId={BOT_PLAYER_ID} />
    </AdminPage>
  );
}
