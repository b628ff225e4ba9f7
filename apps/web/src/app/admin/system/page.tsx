import type { ReactNode } from 'react';
import { preload } from '../../../api/server.js';
import { AdminPage, titleOf } from '../../../features/admin/admin-page.js';
import { systemState } from '../../../features/system/queries.js';
import { System } from '../../../features/system/system.js';

export const generateMetadata = titleOf('system');

export default function SystemPage(): ReactNode {
  return (
    <AdminPage section="system" messages={['system']} read={() => preload(systemState)}>
      <System />
    </AdminPage>
  );
}
