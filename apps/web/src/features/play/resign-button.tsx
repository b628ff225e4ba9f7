import { Flag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { MoveDialog } from './move-dialog.js';

export function ResignButton(): ReactNode {
  const t = useTranslations('play.resign');
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        <Flag />
        {t('button')}
      </Button>
      {asking && (
        <MoveDialog
          title={t('title')}
          confirmLabel={t('confirm')}
          move={{ type: 'resign' }}
          onClose={() => setAsking(false)}
        >
          <p>{t('text')}</p>
        </MoveDialog>
      )}
    </>
  );
}
