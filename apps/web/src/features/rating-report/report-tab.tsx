'use client';

import type { RatingReport } from '@istaka/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { apiUrl } from '../../api/address.js';
import { api } from '../../api/client.js';
import { queryOf } from '../../api/query-options.js';
import { ButtonLink } from '../../ui/button.js';
import { Select } from '../../ui/field.js';
import { Card, Row } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Empty, Loaded } from '../../ui/states.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { useShown } from '../hall/index.js';
import { useDivisionTitle } from '../tournaments/index.js';
import { ratingReportOf } from './queries.js';
import { ReportTable } from './report-table.js';

const POLL_MS = { pending: 2000, settled: 30_000 };

function Report({ rated, pool, pending, players }: RatingReport): ReactNode {
  const t = useTranslations('ratingReport');
  const divisionTitle = useDivisionTitle();
  const [params, setParams] = useUrlParams();
  const inPool = params.inPool === 'true';
  const language = useLocale();
  const { id, divisions, entrants } = useShown().tournament;
  if (!rated) return <Notice>{t('unrated')}</Notice>;
  const divisionOf = new Map(entrants.map(({ playerId, division }) => [playerId, division]));
  const csv = apiUrl('/tournaments/{id}/rating-report/export', {
    path: { id },
    query: { inPool, language },
  });
  return (
    <>
      <Row justify="between">
        <Select
          hideLabel
          label={t('which')}
          value={String(inPool)}
          options={[
            { value: 'false', label: t('overall') },
            { value: 'true', label: t(`inPool.${pool}`) },
          ]}
          onChange={(chosen) => setParams({ inPool: chosen === 'true' || undefined })}
        />
        {!pending && players.length > 0 && (
          <ButtonLink size="small" download href={csv}>
            <Download /> {t('export')}
          </ButtonLink>
        )}
      </Row>
      {pending && <Notice tone="warning">{t('pending')}</Notice>}
      {!pending && players.length === 0 && <Empty>{t('noGames')}</Empty>}
      {divisions.map(({ number, name }) => {
        const rows = players.filter(({ playerId }) => (divisionOf.get(playerId) ?? 1) === number);
        return (
          rows.length > 0 && (
            <Card flush key={number} title={divisions.length > 1 && divisionTitle(name)}>
              <ReportTable rows={rows} />
            </Card>
          )
        );
      })}
      <small className="muted">{t('legend')}</small>
    </>
  );
}

export function RatingReportTab(): ReactNode {
  const [params] = useUrlParams();
  const report = useQuery({
    ...queryOf(ratingReportOf(useShown().tournament.id, params.inPool === 'true'), api),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.pending ? POLL_MS.pending : POLL_MS.settled),
  });
  return (
    <Loaded query={report} warnsWhenStale>
      {(figures) => <Report {...figures} />}
    </Loaded>
  );
}
