'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useAction, useList } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Row } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { ErrorNotice } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { hasRole, useAccount } from '../accounts/index.js';
import { seasonPath, seasons } from './queries.js';

function NewSeason(): ReactNode {
  const t = useTranslations('seasons.form');
  const router = useRouter();
  const create = useAction((api, name: string) => api.post('/seasons', { body: { name } }), {
    refreshes: [seasons],
    onSuccess: ({ id }) => router.push(seasonPath(id)),
  });
  return (
    <Card title={t('create')}>
      <Form onSubmit={(text) => create.mutate(text('name'))}>
        <TextField label={t('name')} name="name" required maxLength={80} />
        <ErrorNotice error={create.error} />
        <Row>
          <Button type="submit" variant="primary" busy={create.isPending || create.isSuccess}>
            {t('save')}
          </Button>
        </Row>
      </Form>
    </Card>
  );
}

export function SeasonList(): ReactNode {
  const t = useTranslations('seasons');
  const list = useList(seasons);
  const directs = hasRole(useAccount(), 'director');
  return (
    <>
      <Card flush>
        <Paged list={list} empty={t('none')}>
          {(items) => (
            <Table
              label={t('title')}
              items={items}
              keyOf={({ id }) => id}
              columns={[
                {
                  header: t('season'),
                  cell: ({ id, name }) => <Link href={seasonPath(id)}>{name}</Link>,
                },
                { header: t('events'), numeric: true, cell: ({ events }) => events },
              ]}
            />
          )}
        </Paged>
      </Card>
      {directs && <NewSeason />}
    </>
  );
}
