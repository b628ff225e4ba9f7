import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { AdminPage, titleOf } from '../../../features/admin/admin-page.js';
import { Accounts } from '../../../features/admin/accounts.js';
import { accounts } from '../../../features/admin/queries.js';

export const generateMetadata = titleOf('accounts');

export default function AccountsPage(): ReactNode {
  return (
    <AdminPage section="accounts" read={() => preloadList(accounts())}>
      <Accounts />
    </AdminPage>
  );
}
