import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { AdminPage, titleOf } from '../../../features/admin/admin-page.js';
import { Keys } from '../../../features/admin/keys.js';
import { signingKeys } from '../../../features/admin/queries.js';

export const generateMetadata = titleOf('keys');

export default function KeysPage(): ReactNode {
  return (
    <AdminPage section="keys" read={() => preloadList(signingKeys)}>
      <Keys />
    </AdminPage>
  );
}
