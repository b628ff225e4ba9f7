import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { AdminPage, titleOf, Keys, signingKeys } from '../../../features/admin/index.js';

export const generateMetadata = titleOf('keys');

export default function KeysPage(): ReactNode {
  return (
    <AdminPage section="keys" read={() => preloadList(signingKeys)}>
      <Keys />
    </AdminPage>
  );
}
