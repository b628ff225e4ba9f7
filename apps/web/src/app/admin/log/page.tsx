import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { AdminPage, titleOf, OfficialsLog, officialsLog } from '../../../features/admin/index.js';

export const generateMetadata = titleOf('log');

export default function LogPage(): ReactNode {
  return (
    <AdminPage section="log" read={() => preloadList(officialsLog)}>
      <OfficialsLog />
    </AdminPage>
  );
}
