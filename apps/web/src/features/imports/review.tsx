import type { ResultsImport } from '@istaka/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { freshPreviewIn } from '../../api/failure.js';
import { useAction } from '../../api/hooks.js';
import { keyOf } from '../../api/query-options.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Disclosure, Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { FileProblems } from '../files/index.js';
import styles from './imports.module.css';
import { NameQuestions, choicesOf, questionsOf } from './name-questions.js';
import { importById, imports, IMPORTS_PAGE } from './queries.js';

/** What to look at, and to decide, before a previewed file is imported. */
export function Review({ upload }: { upload: ResultsImport }): ReactNode {
  const t = useTranslations('imports.review');
  const [chosen, setChosen] = useState<ReadonlyMap<string, string>>(new Map());
  const client = useQueryClient();
  const questions = questionsOf(upload.review);
  const choices = choicesOf(questions, chosen);
  const start = useAction(
    (api) =>
      api.post('/results/imports/{id}/start', {
        path: { id: upload.id },
        body: { choices, expectedVersion: upload.version },
      }),
    { refreshes: [imports] },
  );
  const renew = (error: Error): void => {
    const fresh = freshPreviewIn<ResultsImport>(error);
    if (fresh) client.setQueryData(keyOf(importById(upload.id)), fresh);
  };
  if (!upload.review) return null;
  const { newNames, warnings } = upload.review;
  const unlisted = upload.newPlayers - newNames.length;
  const addsNothing = upload.known === upload.games;
  return (
    <>
      {addsNothing && (
        <Notice>
          {t('nothingNew')} {upload.games > 0 && t('holdsAnyway')}
        </Notice>
      )}
      <FileProblems items={warnings} />
      {newNames.length > 0 && (
        <Disclosure summary={t('newNames', { count: upload.newPlayers })}>
          <p className="muted">{t('aboutNew')}</p>
          <ul className={styles.names}>
            {newNames.map((name) => (
              <li key={name}>{name}</li>
            ))}
            {unlisted > 0 && <li className="muted">{t('moreNames', { count: unlisted })}</li>}
          </ul>
        </Disclosure>
      )}
      <NameQuestions questions={questions} chosen={chosen} onChange={setChosen} />
      <ErrorNotice error={start.error} />
      <Row>
        <Button
          variant="primary"
          disabled={upload.games === 0 || choices.length < questions.length}
          busy={start.isPending}
          onClick={() => start.mutate(undefined, { onError: renew })}
        >
          {t('start')}
        </Button>
        <ButtonLink href={IMPORTS_PAGE}>{t('discard')}</ButtonLink>
      </Row>
    </>
  );
}
