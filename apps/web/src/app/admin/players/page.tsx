import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { AdminPage, titleOf } from '../../../features/admin/admin-page.js';
import { MergeForm, MergeList } from '../../../features/admin/merges.js';
import { merges } from '../../../features/admin/queries.js';

export const generateMetadata = titleOf('players');

export default function PlayersPage(): ReactNode {
  return (
    <AdminPage section="players" read={() => preloadList(merges)}>
      <MergeForm />
      <MergeList />
    </AdminPage>
  );
}
