import type { UseQueryResult } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Row, Stack } from '../../ui/layout.js';
import { Notice, type Tone } from '../../ui/notice.js';
import type { LogCheck } from './check-log.js';
import { remember, type Conflict } from './memory.js';
import { SaveCheckpoint } from './save-checkpoint.js';

export const TONES: Readonly<Record<Conflict['fault'], Tone>> = {
  fork: 'danger',
  rolledBack: 'danger',
  lostInRestore: 'warning',
  otherLog: 'warning',
  restoredUnchecked: 'warning',
  restored: 'info',
};

/** Shows nothing while the log is sound and extends what this browser saw before. */
export function LogAlarm({ check }: { check: UseQueryResult<LogCheck> }): ReactNode {
  const t = useTranslations('publicLog');
  if (!check.data) return null;
  const { conflict, checkpoint } = check.data;
  if (!conflict) return !checkpoint && <Notice tone="danger">{t('unsound')}</Notice>;
  const dismiss = (): void => {
    remember({});
    void check.refetch();
  };
  return (
    <Notice tone={TONES[conflict.fault]}>
      <Stack gap="small">
        <strong>{t(`faults.${conflict.fault}.title`)}</strong>
        <p>{t(`faults.${conflict.fault}.text`)}</p>
        <Row>
          <SaveCheckpoint served={conflict.earlier} label={t('saveEarlier')} />
          <SaveCheckpoint served={conflict.served} label={t('saveLater')} />
          <Button size="small" onClick={dismiss}>
            {t('dismiss')}
          </Button>
        </Row>
      </Stack>
    </Notice>
  );
}
