import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { AdminPage, titleOf } from '../../../features/admin/admin-page.js';
import { ClaimQueue } from '../../../features/claims/claim-queue.js';
import { claims } from '../../../features/claims/queries.js';

export const generateMetadata = titleOf('claims');

export default function ClaimsPage(): ReactNode {
  return (
    <AdminPage section="claims" messages={['claims']} read={() => preloadList(claims)}>
      <ClaimQueue />
    </AdminPage>
  );
}
