import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import {
  AdminPage,
  titleOf,
  Accounts,
  accounts,
  GuestSwitch,
} from '../../../features/admin/index.js';

export const generateMetadata = titleOf('accounts');

export default function AccountsPage(): ReactNode {
  return (
    <AdminPage section="accounts" read={() => preloadList(accounts())}>
      <GuestSwitch />
      <Accounts />
    </AdminPage>
  );
}
