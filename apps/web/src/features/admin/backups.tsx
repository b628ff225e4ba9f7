'use client';

import type { BackupStatus } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { apiUrl } from '../../api/address.js';
import { useAction, useResource } from '../../api/hooks.js';
import { saveFile } from '../../api/save-file.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { Time } from '../../ui/time.js';
import { backups } from './queries.js';

const refreshes = [backups];

export function Backups(): ReactNode {
  const t = useTranslations('admin.backups');
  const write = useAction((api) => api.post('/backups'), { refreshes });
  const download = useAction(() => saveFile(apiUrl('/backups/download')));
  return (
    <Loaded query={useResource(backups, { refetchInterval: 10_000 })} warnsWhenStale>
      {(status) => (
        <>
          <Card title={t('last')}>
            <LastBackup last={status.last} />
            <ErrorNotice error={write.error} />
            <ErrorNotice error={download.error} />
            <Row>
              <Button variant="primary" busy={write.isPending} onClick={() => write.mutate()}>
                {t('write')}
              </Button>
              <Button busy={download.isPending} onClick={() => download.mutate()}>
                {t('download')}
              </Button>
            </Row>
            <p className="muted">
              {t('secret')} <code>istaka restore</code>
            </p>
          </Card>
          <Folders status={status} />
        </>
      )}
    </Loaded>
  );
}

function LastBackup({ last }: Pick<BackupStatus, 'last'>): ReactNode {
  const t = useTranslations('admin.backups');
  if (!last) return <Notice>{t('never')}</Notice>;
  if (last.files.length === 0) return <Notice tone="danger">{t('nowhere')}</Notice>;
  return last.files.map(({ path, error }) => (
    <Notice key={path} tone={error === null ? 'success' : 'danger'}>
      <p>
        <strong>{t(error === null ? 'written' : 'failed')}</strong> ·{' '}
        <Time value={last.time} to="second" />
      </p>
      <code>{path}</code>
      {error !== null && (
        <p>
          {t('check')} <code>{error}</code>
        </p>
      )}
    </Notice>
  ));
}

function Folders({ status: { folder, secondFolder } }: { status: BackupStatus }): ReactNode {
  const t = useTranslations('admin.backups');
  const save = useAction(
    (api, path: string) =>
      api.put('/backups/folder', { body: { secondFolder: path.trim() || null } }),
    { refreshes },
  );
  return (
    <Card title={t('folders')}>
      <p>
        {folder ? (
          <>
            {t('own')} <code>{folder}</code>
          </>
        ) : (
          t('noOwn')
        )}
      </p>
      <Form onSubmit={(text) => save.mutate(text('folder'))}>
        <TextField
          name="folder"
          label={t('second')}
          hint={t('secondHint')}
          defaultValue={secondFolder ?? ''}
          maxLength={500}
          spellCheck={false}
          autoCapitalize="none"
        />
        <ErrorNotice error={save.error} />
        {save.isSuccess && <Notice tone="success">{t('saved')}</Notice>}
        <Row>
          <Button type="submit" busy={save.isPending}>
            {t('save')}
          </Button>
        </Row>
      </Form>
    </Card>
  );
}
