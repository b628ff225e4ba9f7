import type { FileProblem } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import styles from '../../ui/bullets.module.css';
import { ErrorNotice, Notice } from '../../ui/notice.js';

import problems from '../../messages/spreadsheet-problems.tr.js';

const isWorded = (code: string): code is keyof typeof problems.codes => code in problems.codes;
const isColumn = (word: string): word is keyof typeof problems.columns =>
  Object.hasOwn(problems.columns, word);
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
  number: '',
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
  const placeOf = ({ line, facts: { file } }: FileProblem): string =>
    file === undefined ? t('line', { line }) : t('lineOfFile', { line, file: String(file) });
  const textOf = ({ code, facts, message }: FileProblem): string => {
    const column = String(facts.column ?? '').replace(/[a-z]+/gi, (word) =>
      isColumn(word) ? t(`columns.${word}`) : word,
    );
    const values = { ...NO_FACTS, ...facts, column };
    // The other name is a person's in the register, and not on another line.
    if (code === 'similar-name' && 'number' in facts) return t('similarToKnown', values);
    return isWorded(code) ? t(`codes.${code}`, values) : message;
  };
  return (
    <Notice tone={fatal ? 'danger' : 'warning'}>
      <strong>{t(fatal ? 'refused' : 'warnings')}</strong>
      <ul className={styles.list}>
        {items.map((problem, at) => (
          <li key={at}>
            {problem.line > 0 && placeOf(problem)} {textOf(problem)}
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
