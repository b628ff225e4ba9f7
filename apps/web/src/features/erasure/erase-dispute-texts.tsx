import type { Dispute } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import { hasRole, useAccount } from '../accounts/index.js';
import { ErasureDialog } from './erasure-dialog.js';

/** For an admin who did not play in the game. */
export function EraseDisputeTexts({ dispute }: { dispute: Dispute }): ReactNode {
  const t = useTranslations('erasure.dispute');
  const account = useAccount();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  if (!account || !hasRole(account, 'admin') || dispute.players.includes(account.playerId))
    return null;
  return (
    <Row justify="end">
      <Button size="small" variant="danger" onClick={() => setAsking(true)}>
        {t('title')}
      </Button>
      {asking && (
        <ErasureDialog
          title={t('title')}
          route="/disputes/{id}/erasure"
          id={dispute.id}
          onErased={close}
          onClose={close}
        >
          <p>{t('erasing')}</p>
        </ErasureDialog>
      )}
    </Row>
  );
}
