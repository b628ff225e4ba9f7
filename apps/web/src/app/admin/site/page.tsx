import type { ReactNode } from 'react';
import { AdminPage, titleOf } from '../../../features/admin/index.js';
import { currentSite, SiteForm } from '../../../features/site/index.js';

export const generateMetadata = titleOf('site');

export default function SitePage(): ReactNode {
  return (
    <AdminPage section="site" messages={['site']} read={currentSite}>
      <SiteForm />
    </AdminPage>
  );
}
