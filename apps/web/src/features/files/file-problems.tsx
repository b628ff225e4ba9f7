import type { FileProblem } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import styles from '../../ui/bullets.module.css';
import { ErrorNotice, Notice } from '../../ui/notice.js';

import problems from '../../messages/spreadsheet-problems.tr.js';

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

/** What is wrong in a spreadsheet or a tournament's file, line by line. Needs `spreadsheetProblems`. */
export function FileProblems({
  items,
  fatal,
}: {
  items: readonly FileProblem[];
  fatal?: boolean;
}): ReactNode {
  const t = useTranslations('spreadsheetProblems');
  if (items.length === 0) return null;
  return (
    <Notice tone={fatal ? 'danger' : 'warning'}>
      <strong>{t(fatal ? 'refused' : 'warnings')}</strong>
      <ul className={styles.list}>
        {items.map(({ line, code, facts, message }, at) => (
          <li key={at}>
            {line > 0 &&
              (facts.file === undefined
                ? t('line', { line })
                : t('lineOfFile', { line, file: String(facts.file) }))}{' '}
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
