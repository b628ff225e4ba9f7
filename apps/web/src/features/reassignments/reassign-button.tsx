import { useTranslations } from 'next-intl';
import { Suspense, lazy, useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import type { ReassignProps } from './reassign-dialog.js';

// Few of those who open a game's page are its officials, so the picker is fetched when it is needed.
const ReassignDialog = lazy(async () => ({
  default: (await import('./reassign-dialog.js')).ReassignDialog,
}));

/** Needs `reassignments`. */
export function ReassignButton(props: ReassignProps): ReactNode {
  const t = useTranslations('reassignments');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        {t(`ask.${props.scope}`)}
      </Button>
      <Suspense>{isOpen && <ReassignDialog {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
