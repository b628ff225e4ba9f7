import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import worded from '../../messages/file-faults.tr.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';

const isWorded = (reason: string): reason is keyof typeof worded.reasons =>
  reason in worded.reasons;

/** An upload's error, with the line and the cause where the file could not be read. */
export function FileError({ error }: { error: unknown }): ReactNode {
  const t = useTranslations('fileFaults');
  const { line, reason = '' } = failureOf(error);
  if (line === undefined || !isWorded(reason)) return <ErrorNotice error={error} />;
  return (
    <Notice tone="danger">
      <strong>{t('line', { line })}</strong> {t(`reasons.${reason}`)}
    </Notice>
  );
}
