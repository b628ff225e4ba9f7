import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { AdminPage, titleOf } from '../../../features/admin/index.js';
import { LikelyDoubles, likelyDoubles } from '../../../features/register/index.js';

export const generateMetadata = titleOf('doubles');

export default function DoublesPage(): ReactNode {
  return (
    <AdminPage section="doubles" messages={['register']} read={() => preloadList(likelyDoubles)}>
      <LikelyDoubles />
    </AdminPage>
  );
}
