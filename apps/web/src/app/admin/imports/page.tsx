import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { AdminPage, titleOf } from '../../../features/admin/admin-page.js';
import { ImportList } from '../../../features/imports/import-list.js';
import { imports } from '../../../features/imports/queries.js';
import { UploadHistory } from '../../../features/imports/upload-history.js';
import { Provide } from '../../../shell/provide.js';
import { currentDay } from '../../../shell/today.js';

export const generateMetadata = titleOf('imports');

export default async function ImportsPage(): Promise<ReactNode> {
  return (
    <AdminPage section="imports" read={() => preloadList(imports)}>
      <Provide messages={['imports', 'sheetProblems']}>
        <UploadHistory today={await currentDay()} />
        <ImportList />
      </Provide>
    </AdminPage>
  );
}
