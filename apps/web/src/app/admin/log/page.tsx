import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { AdminPage, titleOf } from '../../../features/admin/admin-page.js';
import { OfficialsLog } from '../../../features/admin/log.js';
import { officialsLog } from '../../../features/admin/queries.js';

export const generateMetadata = titleOf('log');

export default function LogPage(): ReactNode {
  return (
    <AdminPage section="log" read={() => preloadList(officialsLog)}>
      <OfficialsLog />
    </AdminPage>
  );
}
