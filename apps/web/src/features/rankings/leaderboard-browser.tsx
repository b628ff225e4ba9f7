'use client';

import { Download } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { apiUrl } from '../../api/address.js';
import { useList } from '../../api/hooks.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { Checkbox, Select } from '../../ui/field.js';
import { Card, Stack } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';
import { Time } from '../../ui/time.js';
import { useSettled } from '../../ui/use-settled.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { AddressField } from './address-field.js';
import { EARLIEST_DAY, filtersOf, MAX_TEXT } from './filters.js';
import { Leaderboard } from './leaderboard.js';
import { POOLS_AND_ALL } from './pools.js';
import { clubs } from './queries.js';
import styles from './rankings.module.css';
import { ESTABLISHED } from './rating.js';

function ClubFilter({
  club,
  onChange,
}: {
  club: string;
  onChange: (club: string) => void;
}): ReactNode {
  const t = useTranslations('rankings.filters');
  const known = useList(clubs).data?.map((each) => each.club) ?? [];
  const names = [...new Set(['', ...known, club])];
  if (names.length === 1) return null;
  const options = names.map((value) => ({ value, label: value || t('anyClub') }));
  return <Select label={t('club')} value={club} options={options} onChange={onChange} />;
}

export function LeaderboardBrowser({ today }: { today: string }): ReactNode {
  const t = useTranslations('rankings');
  const language = useLocale();
  const [params, setParams] = useUrlParams();
  const filters = filtersOf(params);
  const search = useSettled(filters.search);
  const asOf = useSettled(filters.asOf);
  return (
    <Stack>
      <Choice
        hideLabel
        label={t('pool')}
        value={filters.pool ?? 'all'}
        options={POOLS_AND_ALL.map((value) => ({ value, label: t(`pools.${value}`) }))}
        onChange={(pool) => setParams({ pool: pool === 'all' ? undefined : pool })}
      />
      <div className={styles.filters}>
        <AddressField
          name="search"
          type="search"
          label={t('filters.search')}
          maxLength={MAX_TEXT}
        />
        <ClubFilter club={filters.club ?? ''} onChange={(club) => setParams({ club })} />
        <AddressField
          name="asOf"
          type="date"
          label={t('filters.asOf')}
          min={EARLIEST_DAY}
          max={today}
        />
      </div>
      <div className={styles.switches}>
        {(['active', 'established'] as const).map((name) => (
          <Checkbox
            key={name}
            label={t(`filters.${name}`, { games: ESTABLISHED })}
            checked={filters[name] ?? false}
            onChange={({ target }) => setParams({ [name]: target.checked || undefined })}
          />
        ))}
        <ButtonLink
          size="small"
          download
          href={apiUrl('/leaderboard/export', { query: { ...filters, language } })}
        >
          <Download />
          {t('export')}
        </ButtonLink>
      </div>
      {asOf && (
        <Notice
          action={
            <Button size="small" onClick={() => setParams({ asOf: undefined })}>
              {t('today')}
            </Button>
          }
        >
          {t.rich('asOf', { day: () => <Time value={asOf} /> })}
        </Notice>
      )}
      <Card flush>
        <Leaderboard filters={{ ...filters, search, asOf }} />
      </Card>
      <small className="muted">
        {t('legend', { games: ESTABLISHED })} <Link href="/rating-rules">{t('rules')}</Link> ·{' '}
        <Link href="/log">{t('publicLog')}</Link>
      </small>
    </Stack>
  );
}
