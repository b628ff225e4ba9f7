import type { ReactNode } from 'react';
import { preloadList } from '../../../api/server.js';
import { AdminPage, titleOf } from '../../../features/admin/index.js';
import { ClaimQueue, claims } from '../../../features/claims/index.js';

export const generateMetadata = titleOf('claims');

export default function ClaimsPage(): ReactNode {
  return (
    <AdminPage section="claims" messages={['claims']} read={() => preloadList(claims)}>
      <ClaimQueue />
    </AdminPage>
  );
}
