import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { AdminPage, titleOf } from '../../../features/admin/index.js';
import { ImportList, imports, UploadResultsFile } from '../../../features/imports/index.js';
import { Provide } from '../../../page/provide.js';
import { currentDay } from '../../../page/today.js';

export const generateMetadata = titleOf('imports');

export default async function ImportsPage(): Promise<ReactNode> {
  return (
    <AdminPage section="imports" read={() => preloadList(imports)}>
      <Provide messages={['imports', 'spreadsheetProblems']}>
        <UploadResultsFile today={await currentDay()} />
        <ImportList />
      </Provide>
    </AdminPage>
  );
}
