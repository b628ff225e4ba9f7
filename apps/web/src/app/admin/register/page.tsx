import type { ReactNode } from 'react';
import { AdminPage, titleOf } from '../../../features/admin/index.js';
import { AddPlayer, FindPlayer } from '../../../features/register/index.js';

export const generateMetadata = titleOf('register');

export default function RegisterPage(): ReactNode {
  return (
    <AdminPage section="register" messages={['register']}>
      <FindPlayer />
      <AddPlayer />
    </AdminPage>
  );
}
