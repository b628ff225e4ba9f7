import type { FileProblem } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/client.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import styles from './desk.module.css';

import problems from '../../messages/sheet-problems.tr.js';

const isWorded = (code: string): code is keyof typeof problems.codes => code in problems.codes;
const NO_FACTS = {
  player: '',
  other: '',
  round: '',
  count: '',
  expected: '',
  limit: '',
  column: '',
  value: '',
  otherLine: '',
};

/** What is wrong in a sheet or a tournament's file, line by line. Needs `sheetProblems`. */
export function FileProblems({
  items,
  fatal,
}: {
  items: readonly FileProblem[];
  fatal?: boolean;
}): ReactNode {
  const t = useTranslations('sheetProblems');
  if (items.length === 0) return null;
  return (
    <Notice tone={fatal ? 'danger' : 'warning'}>
      <strong>{t(fatal ? 'refused' : 'warnings')}</strong>
      <ul className={styles.list}>
        {items.map(({ line, code, facts, message }, at) => (
          <li key={at}>
            {t('line', { line })}{' '}
            {isWorded(code) ? t(`codes.${code}`, { ...NO_FACTS, ...facts }) : message}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function UploadError({ error }: { error: unknown }): ReactNode {
  const items = failureOf(error).problems;
  return items ? <FileProblems items={items} fatal /> : <ErrorNotice error={error} />;
}
