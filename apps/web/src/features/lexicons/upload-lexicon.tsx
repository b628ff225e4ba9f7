'use client';

import type { UploadedLexicon } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction, type ActionApi } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Disclosure } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loading } from '../../ui/states.js';
import { FileError } from '../files/index.js';
import { lexicons } from './queries.js';

function send(
  api: ActionApi,
  file: File,
  name: string,
  preview: boolean,
): Promise<UploadedLexicon> {
  return api.post('/lexicons', { body: file, query: { name, preview } });
}

export function UploadLexicon(): ReactNode {
  const t = useTranslations('lexicons.upload');
  const [name, setName] = useState('');
  const preview = useAction((api, file: File) => send(api, file, 'preview', true));
  const store = useAction((api, file: File) => send(api, file, name, false), {
    refreshes: [lexicons],
  });
  const choose = (file: File | undefined): void => {
    store.reset();
    if (!file) return preview.reset();
    preview.mutate(file);
    if (!name) setName(file.name.replace(/\.\w+$/, '').slice(0, 80));
  };
  const report = store.data ?? preview.data;
  const outcome = report?.repeat ? 'repeat' : store.data ? 'stored' : 'preview';
  return (
    <Card title={t('title')}>
      <Form onSubmit={() => preview.variables && store.mutate(preview.variables)}>
        <TextField
          label={t('file')}
          hint={t('fileHint')}
          type="file"
          onChange={({ target }) => choose(target.files?.[0])}
        />
        {preview.isPending && <Loading />}
        <FileError error={preview.error ?? store.error} />
        {report && (
          <>
            <Notice tone={outcome === 'stored' ? 'success' : 'info'}>
              {t(outcome, { count: report.wordCount })}
            </Notice>
            <Dropped groups={report.dropped} />
          </>
        )}
        {report && outcome === 'preview' && (
          <>
            <TextField
              label={t('name')}
              required
              maxLength={80}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
            <Button type="submit" variant="primary" busy={store.isPending}>
              {t('submit')}
            </Button>
          </>
        )}
      </Form>
    </Card>
  );
}

function Dropped({ groups }: { groups: UploadedLexicon['dropped'] }): ReactNode {
  const t = useTranslations('lexicons.upload');
  const dropped = groups.filter(({ count }) => count > 0);
  if (dropped.length === 0) return <p className="muted">{t('nothingDropped')}</p>;
  return dropped.map(({ reason, count, entries }) => (
    <Disclosure key={reason} summary={t('dropped', { count, reason: t(`reasons.${reason}`) })}>
      <small>
        {entries.map(({ entry, line }) => t('entry', { entry, line })).join(', ')}
        {count > entries.length && ` ${t('more', { count: count - entries.length })}`}
      </small>
    </Disclosure>
  ));
}
