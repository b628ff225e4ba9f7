'use client';

import type { ImportedTournament } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction, type ActionApi } from '../../api/hooks.js';
import type { QueryOf } from '../../api/routes.js';
import { useRenewable } from '../../api/use-renewable.js';
import styles from '../../ui/bullets.module.css';
import { Button } from '../../ui/button.js';
import { Checkbox, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Columns, Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Notice } from '../../ui/notice.js';
import { Loading } from '../../ui/states.js';
import { FileProblems, UploadError } from '../files/index.js';
import { tournamentPath, useDivisionTitle } from '../tournaments/index.js';
import {
  MaskEveryone,
  NameMatches,
  allSettled,
  asParam,
  stillOffered,
  type Choices,
} from './name-matches.js';
import { deskPath } from './paths.js';

type ImportQuery = QueryOf<'post', '/tournaments/imports'>;

interface Chosen {
  readonly file: File;
  readonly latin1?: boolean;
}

function upload(
  api: ActionApi,
  { file, latin1 }: Chosen,
  query: ImportQuery,
): Promise<ImportedTournament> {
  const body = new Blob([file], { type: 'application/octet-stream' });
  return api.post('/tournaments/imports', {
    body,
    query: { fileName: file.name, latin1, ...query },
  });
}

export function ImportTournament(): ReactNode {
  const t = useTranslations('desk.import');
  const preview = useAction((api, chosen: Chosen) => upload(api, chosen, { preview: true }));
  // Not the preview's own variables: they arrive a moment late, and the tick would spring back.
  const [chosen, setChosen] = useState<Chosen>();
  const choose = (next: Chosen): void => {
    setChosen(next);
    preview.mutate(next);
  };
  const mayBeLatin1 = preview.data?.warnings.some(({ code }) => code === 'perhaps-latin-1');
  return (
    <>
      <Card>
        <TextField
          label={t('file')}
          hint={t('hint')}
          type="file"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) choose({ file });
          }}
        />
        {chosen && (chosen.latin1 !== undefined || mayBeLatin1) && (
          <Checkbox
            label={t('latin1')}
            checked={chosen.latin1 ?? false}
            onChange={({ target }) => {
              choose({ file: chosen.file, latin1: target.checked });
            }}
          />
        )}
        <UploadError error={preview.error} />
        {preview.isPending && <Loading />}
      </Card>
      {preview.isSuccess && <Findings file={preview.variables} preview={preview.data} />}
    </>
  );
}

function Findings({ file, preview }: { file: Chosen; preview: ImportedTournament }): ReactNode {
  const t = useTranslations('desk');
  const divisionTitle = useDivisionTitle();
  const router = useRouter();
  const [found, renew] = useRenewable(preview);
  const [chosen, setChoices] = useState<Choices>({});
  const choices = stillOffered(found.rows, chosen);
  const store = useAction((api, query: ImportQuery) => upload(api, file, query), {
    onSuccess: ({ id }) => id && router.push(deskPath(id)),
  });
  if (found.repeat && found.id)
    return (
      <Notice action={<Link href={tournamentPath(found.id)}>{found.name}</Link>}>
        {t('import.repeat')}
      </Notice>
    );
  return (
    <Card title={t('import.found')}>
      <Form
        onSubmit={(text) =>
          store.mutate(
            {
              name: text('name'),
              date: text('date'),
              rated: text('rated') !== '',
              unlisted: text('unlisted') !== '',
              masked: text('masked') !== '',
              choose: asParam(choices),
              expectedVersion: found.version,
            },
            { onError: renew },
          )
        }
      >
        <Columns of="fields">
          <TextField
            label={t('settings.name')}
            name="name"
            required
            maxLength={80}
            defaultValue={found.name}
          />
          <TextField
            label={t('settings.date')}
            name="date"
            type="date"
            required
            defaultValue={found.date ?? ''}
          />
        </Columns>
        <Checkbox label={t('settings.rated')} name="rated" defaultChecked />
        <Checkbox
          label={t('settings.unlisted')}
          hint={t('settings.unlistedHint')}
          name="unlisted"
        />
        <MaskEveryone name="masked" />
        <ul className={styles.list}>
          {found.divisions.map((division, at) => (
            <li key={at}>
              {t('import.division', { ...division, name: divisionTitle(division.name) })}
            </li>
          ))}
        </ul>
        <FileProblems items={found.warnings} />
        <NameMatches rows={found.rows} choices={choices} onChange={setChoices} />
        <UploadError error={store.error} />
        <Row>
          <Button
            type="submit"
            variant="primary"
            disabled={!allSettled(found.rows, choices)}
            busy={store.isPending || store.isSuccess}
          >
            {t('import.confirm')}
          </Button>
        </Row>
      </Form>
    </Card>
  );
}
