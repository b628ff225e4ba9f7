'use client';

import { useQuery } from '@tanstack/react-query';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { apiUrl } from '../../api/address.js';
import { api } from '../../api/client.js';
import { failureOf } from '../../api/failure.js';
import { queryOf } from '../../api/query-options.js';
import { ButtonLink } from '../../ui/button.js';
import { Card, Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Failed, Loading } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { UploadError } from '../files/index.js';
import { ImportPool } from '../rating-rules/index.js';
import { ImportedResults } from './imported-results.js';
import { isAtWork, Progress } from './progress.js';
import { importById, IMPORTS_PAGE } from './queries.js';
import { Review } from './review.js';
import { StageBadge, Summary } from './summary.js';
import { WithdrawButton } from './withdraw-button.js';

const POLL_MS = 700;

/** One import, from its preview to its withdrawal. */
export function ImportView({ id }: { id: string }): ReactNode {
  const t = useTranslations('imports');
  const language = useLocale();
  const {
    data: upload,
    error,
    refetch,
  } = useQuery({
    ...queryOf(importById(id), api),
    refetchInterval: ({ state }) =>
      state.data && isAtWork(state.data) && !failureOf(state.error).problems ? POLL_MS : false,
  });
  const back = <Link href={IMPORTS_PAGE}>{t('all')}</Link>;
  if (failureOf(error).problems)
    return (
      <>
        <UploadError error={error} />
        {back}
      </>
    );
  const failed = error && <Failed error={error} retry={refetch} />;
  if (!upload) return failed || <Loading />;
  const { stage } = upload;
  const report = apiUrl('/results/imports/{id}/rating-report/export', {
    path: { id },
    query: { language },
  });
  return (
    <>
      <Card
        title={
          <>
            <Time value={upload.createdAt} /> <StageBadge stage={stage} />
          </>
        }
        actions={back}
      >
        {stage !== 'checking' && <Summary upload={upload} />}
        {(upload.review || stage === 'done') && <ImportPool id={id} pool={upload.pool} />}
        <Review upload={upload} />
        <Progress upload={upload} />
        {failed}
        {stage === 'done' && !upload.ratingsPending && (
          <Row>
            <ButtonLink download href={report}>
              {t('ratingReport')}
            </ButtonLink>
          </Row>
        )}
        {stage === 'done' && <WithdrawButton upload={upload} />}
      </Card>
      {stage === 'done' && <ImportedResults importId={id} />}
    </>
  );
}
