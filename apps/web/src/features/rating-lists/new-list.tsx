import type { ListPreview, RatingListRules } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { useRenewable } from '../../api/use-renewable.js';
import { Button } from '../../ui/button.js';
import { Select, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Columns, Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { NumberField, OptionalNumberField } from '../../ui/number-field.js';
import { EARLIEST_DAY, POOLS_AND_ALL } from '../rankings/index.js';
import { EntriesTable } from './entries-table.js';
import { listPath } from './queries.js';
import { Legend } from './wording.js';

interface Previewed {
  name: string;
  rules: RatingListRules;
  preview: ListPreview;
}

function Publication({ name, rules, preview }: Previewed): ReactNode {
  const t = useTranslations('ratingLists.form');
  const router = useRouter();
  const [{ version, players, corrected, earlier, entries }, renew] = useRenewable(preview);
  const publish = useAction(
    (api) => api.post('/rating-lists', { body: { ...rules, name, expectedVersion: version } }),
    { refreshes: ['/rating-lists'], onSuccess: ({ id }) => router.push(listPath(id)) },
  );
  return (
    <Card title={t('previewTitle')}>
      <p>
        {t('players', { players })} {earlier && t('corrected', { corrected })}{' '}
        {entries.length < players && t('part')}
      </p>
      {entries.length > 0 && <EntriesTable entries={entries} isCompared={earlier !== null} />}
      <Legend earlier={earlier} />
      <Notice tone="warning">{t('final')}</Notice>
      <ErrorNotice error={publish.error} />
      <Row>
        <Button
          variant="primary"
          disabled={name.trim() === ''}
          busy={publish.isPending || publish.isSuccess}
          onClick={() => publish.mutate(undefined, { onError: renew })}
        >
          {t('publish')}
        </Button>
      </Row>
    </Card>
  );
}

export function NewList({ today }: { today: string }): ReactNode {
  const t = useTranslations('ratingLists');
  const pools = useTranslations('rankings.pools');
  const [name, setName] = useState('');
  const [rules, setRules] = useState<RatingListRules>({
    asOf: today,
    pool: null,
    minimumGames: 1,
    activeMonths: null,
  });
  const set = (changes: Partial<RatingListRules>): void => setRules({ ...rules, ...changes });
  const preview = useAction((api, body: RatingListRules) =>
    api.post('/rating-lists/preview', { body }),
  );
  return (
    <>
      <Card title={t('form.title')}>
        <Form onSubmit={() => preview.mutate(rules)}>
          <TextField
            label={t('form.name')}
            required
            maxLength={80}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Columns of="fields">
            <TextField
              label={t('day')}
              hint={t('form.dayHint')}
              type="date"
              required
              min={EARLIEST_DAY}
              max={today}
              value={rules.asOf}
              onChange={({ target }) => set({ asOf: target.value })}
            />
            <Select
              label={t('form.pool')}
              value={rules.pool ?? 'all'}
              options={POOLS_AND_ALL.map((value) => ({ value, label: pools(value) }))}
              onChange={(pool) => set({ pool: pool === 'all' ? null : pool })}
            />
            <NumberField
              label={t('form.minimumGames')}
              min={1}
              max={10_000}
              value={rules.minimumGames}
              onChange={(minimumGames) => set({ minimumGames })}
            />
            <OptionalNumberField
              label={t('form.activeMonths')}
              hint={t('form.activeHint')}
              min={1}
              max={1200}
              value={rules.activeMonths}
              onChange={(activeMonths) => set({ activeMonths })}
            />
          </Columns>
          <ErrorNotice error={preview.error} />
          <Row>
            <Button type="submit" busy={preview.isPending}>
              {t('form.preview')}
            </Button>
          </Row>
        </Form>
      </Card>
      {preview.data && preview.variables === rules && (
        <Publication name={name} rules={rules} preview={preview.data} />
      )}
    </>
  );
}
