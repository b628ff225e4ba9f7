import type { ReactNode } from 'react';
import { preload } from '../../../api/server.js';
import { AdminPage, titleOf } from '../../../features/admin/index.js';
import { systemState, System } from '../../../features/system/index.js';

export const generateMetadata = titleOf('system');

export default function SystemPage(): ReactNode {
  return (
    <AdminPage section="system" messages={['system']} read={() => preload(systemState)}>
      <System />
    </AdminPage>
  );
}
