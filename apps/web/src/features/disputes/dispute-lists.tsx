'use client';

import { DISPUTE_KINDS } from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Select, TextField } from '../../ui/field.js';
import { Card } from '../../ui/layout.js';
import { Paged } from '../../ui/states.js';
import { useSettled } from '../../ui/use-settled.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { DisputeList } from './dispute-list.js';
import { kindNamed, POLL_MS, precedents, queue } from './queries.js';

export function Queue(): ReactNode {
  const t = useTranslations('disputes');
  return (
    <Card title={t('queue')} flush>
      <Paged list={useList(queue, { refetchInterval: POLL_MS })} empty={t('queueEmpty')}>
        {(items) => <DisputeList items={items} />}
      </Paged>
    </Card>
  );
}

export function Precedents(): ReactNode {
  const t = useTranslations('disputes');
  const [params, setParams] = useUrlParams();
  const [typed, setTyped] = useState(params.word ?? '');
  const word = useSettled(typed);
  const filters = (
    <>
      <Select
        label={t('kind')}
        hideLabel
        value={kindNamed(params.kind) ?? ''}
        options={[
          { value: '', label: t('anyKind') },
          ...DISPUTE_KINDS.map((value) => ({ value, label: t(`kinds.${value}`) })),
        ]}
        onChange={(kind) => setParams({ kind })}
      />
      <TextField
        label={t('search')}
        placeholder={t('search')}
        hideLabel
        type="search"
        maxLength={60}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setParams({ word: target.value });
        }}
      />
    </>
  );
  return (
    <Card title={t('precedents')} actions={filters} flush>
      <Paged list={useList(precedents(word, params.kind))} empty={t(word ? 'noneMatch' : 'none')}>
        {(items) => <DisputeList items={items} />}
      </Paged>
    </Card>
  );
}
