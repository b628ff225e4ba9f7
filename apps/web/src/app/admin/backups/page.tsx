import type { ReactNode } from 'react';
import { preload } from '../../../api/server.js';
import { AdminPage, titleOf } from '../../../features/admin/admin-page.js';
import { Backups } from '../../../features/admin/backups.js';
import { backups } from '../../../features/admin/queries.js';

export const generateMetadata = titleOf('backups');

export default function BackupsPage(): ReactNode {
  return (
    <AdminPage section="backups" read={() => preload(backups)}>
      <Backups />
    </AdminPage>
  );
}
