'use client';

import type { DatedPolicyView, NewPolicy, PolicyPreview } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { useRenewable } from '../../api/use-renewable.js';
import { Button } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Checkbox, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Columns, Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { EARLIEST_DAY } from '../rankings/index.js';
import { RatingMoves } from '../rulings/index.js';
import { MAX_GAMES_NEEDED, MAX_K, MAX_RATING } from './limits.js';
import { PolicyText } from './policies.js';
import { ABOUT_RATINGS, policies } from './queries.js';

const K = { min: 0.01, max: MAX_K, step: 'any' };
const FIGURES = {
  initial: { min: 1, max: MAX_RATING, step: 'any' },
  provisionalGames: { min: 0, max: MAX_GAMES_NEEDED },
  provisionalK: K,
  establishedK: K,
};

export function PolicyForm({
  current,
  today,
}: {
  current: DatedPolicyView;
  today: string;
}): ReactNode {
  const t = useTranslations('ratingRules.policy');
  const [isForAll, setForAll] = useState(false);
  const [isSaved, setSaved] = useState(false);
  const preview = useAction((api, body: NewPolicy) =>
    api.post('/rating-policies/preview', { body }),
  );
  const ask = (text: (name: string) => string): void => {
    setSaved(false);
    preview.mutate({
      from: isForAll ? null : text('from'),
      initial: Number(text('initial')),
      provisionalGames: Number(text('provisionalGames')),
      provisionalK: Number(text('provisionalK')),
      establishedK: Number(text('establishedK')),
    });
  };
  return (
    <Card title={t('change')}>
      <Form onSubmit={ask}>
        <Columns of="fields">
          {(Object.keys(FIGURES) as (keyof typeof FIGURES)[]).map((name) => (
            <TextField
              key={name}
              name={name}
              label={t(name)}
              type="number"
              required
              defaultValue={current[name]}
              {...FIGURES[name]}
            />
          ))}
        </Columns>
        <TextField
          name="from"
          type="date"
          label={t('from')}
          hint={t('fromHint')}
          required
          disabled={isForAll}
          defaultValue={today}
          min={EARLIEST_DAY}
          max="9999-12-31"
        />
        <Checkbox
          label={t('forAll')}
          checked={isForAll}
          onChange={({ target }) => setForAll(target.checked)}
        />
        <ErrorNotice error={preview.error} />
        {isSaved && <Notice tone="success">{t('saved')}</Notice>}
        <Row>
          <Button type="submit" variant="primary" busy={preview.isPending}>
            {t('preview')}
          </Button>
        </Row>
      </Form>
      {preview.data && (
        <PolicyDialog
          policy={preview.variables}
          first={preview.data}
          onClose={preview.reset}
          onSaved={() => {
            preview.reset();
            setSaved(true);
          }}
        />
      )}
    </Card>
  );
}

interface DialogProps {
  policy: NewPolicy;
  first: PolicyPreview;
  onClose: () => void;
  onSaved: () => void;
}

function PolicyDialog({ policy, first, onClose, onSaved }: DialogProps): ReactNode {
  const t = useTranslations('ratingRules.policy');
  const [preview, renew] = useRenewable(first);
  const save = useAction(
    (api) =>
      api.post('/rating-policies', { body: { ...policy, expectedVersion: preview.version } }),
    { refreshes: [policies, ...ABOUT_RATINGS], onSuccess: onSaved },
  );
  return (
    <ConfirmDialog
      title={t('confirm')}
      confirmLabel={t('apply')}
      busy={save.isPending}
      onConfirm={() => save.mutate(undefined, { onError: renew })}
      onClose={onClose}
    >
      <PolicyText policy={policy} />
      {preview.replaced.length > 0 && (
        <Notice tone="warning">
          {t('replaces')}
          {preview.replaced.map((each) => (
            <PolicyText key={each.from} policy={each} />
          ))}
        </Notice>
      )}
      <RatingMoves preview={preview} />
      <ErrorNotice error={save.error} />
    </ConfirmDialog>
  );
}
