import type { Audit } from '@istaka/contracts';
import { isEndingEntry } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Row } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { DeclareResult } from './declare-result.js';
import { FinalRacks } from './final-racks.js';
import { useAbandonSheet } from './sheet-changes.js';

/** The steps that end a sheet, `held` while lines are unsaved. A slip has its result already. */
export function Closing({ audit, held }: { audit: Audit; held: boolean }): ReactNode {
  const t = useTranslations('sheets');
  const [step, setStep] = useState<'racks' | 'result' | 'abandon' | null>(null);
  const onClose = (): void => setStep(null);
  const abandon = useAbandonSheet(audit, onClose);
  const hasRacks = audit.sheet.entries.some(isEndingEntry);
  return (
    <Row>
      <Button disabled={hasRacks || held} onClick={() => setStep('racks')}>
        {t('racks.title')}
      </Button>
      {!audit.game.ending && (
        <>
          <Button
            variant={hasRacks ? 'primary' : 'secondary'}
            disabled={held}
            onClick={() => setStep('result')}
          >
            {t('result.title')}
          </Button>
          {audit.game.origin?.kind !== 'tournament' && (
            <Button variant="quiet" onClick={() => setStep('abandon')}>
              {t('abandon.title')}
            </Button>
          )}
        </>
      )}
      {step === 'racks' && <FinalRacks audit={audit} onClose={onClose} />}
      {step === 'result' && <DeclareResult audit={audit} onClose={onClose} />}
      {step === 'abandon' && (
        <ConfirmDialog
          danger
          title={t('abandon.title')}
          confirmLabel={t('abandon.title')}
          busy={abandon.isPending}
          onConfirm={() => abandon.mutate()}
          onClose={onClose}
        >
          <p>{t('abandon.text')}</p>
          <ErrorNotice error={abandon.error} />
        </ConfirmDialog>
      )}
    </Row>
  );
}
