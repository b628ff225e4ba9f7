'use client';

import type { UploadedLexicon } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction, useList, type ActionApi } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Row } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loading } from '../../ui/states.js';
import { hasRole, useAccount } from '../accounts/index.js';
import { FileError } from '../files/index.js';
import { ChooseLexicon } from './choose-lexicon.js';
import { LinesRead, ListChanges } from './list-report.js';
import { lexicons } from './queries.js';
import { TdkSteps } from './tdk-steps.js';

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
  const isAdmin = hasRole(useAccount(), 'admin');
  const versions = useList(lexicons).data;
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
  const stored = outcome === 'preview' ? null : report;
  const current = versions?.find((version) => version.current);
  const isInUse = stored?.hash === current?.hash;
  return (
    <Card title={t('title')}>
      {current?.approximate && <TdkSteps />}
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
            <LinesRead list={report} />
            {outcome === 'preview' && <ListChanges changes={report.changes} />}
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
      {stored && <p>{t(isInUse ? 'inUse' : 'notInUse')}</p>}
      {stored && !isInUse && isAdmin && (
        <Row>
          <ChooseLexicon hash={stored.hash} name={name} />
        </Row>
      )}
    </Card>
  );
}
