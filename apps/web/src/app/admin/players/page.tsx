import { BOT_PLAYER_ID } from '@istaka/contracts';
import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { AdminPage, titleOf } from '../../../features/admin/admin-page.js';
import { MergeForm, MergeList } from '../../../features/admin/merges.js';
import { merges } from '../../../features/admin/queries.js';
import { ErasePerson } from '../../../features/erasure/erase-person.js';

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
