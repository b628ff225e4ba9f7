'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Checkbox, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Columns, Disclosure, Row } from '../../ui/layout.js';
import { UploadError } from '../files/index.js';
import styles from './imports.module.css';
import { IMPORTS_PAGE } from './queries.js';

const EXAMPLE = `date,event,round,player1,score1,player2,score2
2019-03-09,Bahar Kupası,1,Oyuncu A,412,Oyuncu B,388`;

export function UploadResultsFile({ today }: { today: string }): ReactNode {
  const t = useTranslations('imports.upload');
  const router = useRouter();
  const [file, setFile] = useState<File>();
  const [masked, setMasked] = useState(false);
  const check = useAction(
    (api, { chosen, playedOn }: { chosen: File; playedOn: string }) =>
      api.post('/results/imports', {
        // Windows calls a CSV an Excel file.
        body: new Blob([chosen], { type: 'text/csv' }),
        query: { preview: true, playedOn, masked },
      }),
    { onSuccess: ({ id }) => router.push(`${IMPORTS_PAGE}/${id}`) },
  );
  return (
    <Card title={t('title')}>
      <Form onSubmit={(text) => file && check.mutate({ chosen: file, playedOn: text('day') })}>
        <Columns of="fields">
          <TextField
            label={t('file')}
            hint={t('hint')}
            type="file"
            required
            onChange={({ target }) => {
              setFile(target.files?.[0]);
              check.reset();
            }}
          />
          <TextField label={t('day')} hint={t('dayHint')} name="day" type="date" max={today} />
        </Columns>
        <Checkbox
          label={t('masked')}
          hint={t('maskedHint')}
          checked={masked}
          onChange={({ target }) => setMasked(target.checked)}
        />
        <Disclosure summary={t('example')}>
          <code className={styles.example}>{EXAMPLE}</code>
          <p className="muted">{t('columns')}</p>
        </Disclosure>
        <UploadError error={check.error} />
        <Row>
          <Button type="submit" variant="primary" busy={check.isPending || check.isSuccess}>
            {t('check')}
          </Button>
        </Row>
      </Form>
    </Card>
  );
}
