import type { ReactNode } from 'react';
import { preload } from '../../../api/server.js';
import { AdminPage, titleOf, Backups, backups } from '../../../features/admin/index.js';

export const generateMetadata = titleOf('backups');

export default function BackupsPage(): ReactNode {
  return (
    <AdminPage section="backups" read={() => preload(backups)}>
      <Backups />
    </AdminPage>
  );
}
