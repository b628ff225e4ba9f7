'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Checkbox } from '../../ui/field.js';
import { Card } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { currentSession, useSession } from '../accounts/index.js';

export function GuestSwitch(): ReactNode {
  const t = useTranslations('admin.accounts.guests');
  const allowed = useSession()?.guestsAllowed ?? true;
  const set = useAction(
    (api, allowed: boolean) => api.put('/guests/admission', { body: { allowed } }),
    { refreshes: [currentSession] },
  );
  return (
    <Card>
      <Checkbox
        label={t('label')}
        hint={t('hint')}
        checked={set.isPending ? set.variables : allowed}
        onChange={({ target }) => set.mutate(target.checked)}
      />
      <ErrorNotice error={set.error} />
    </Card>
  );
}
