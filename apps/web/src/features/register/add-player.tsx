'use client';

import type { AddedPlayer, AddPlayer as NewPlayer } from '@istaka/contracts';
import type { UseMutationResult } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Form } from '../../ui/form.js';
import { Card, Row } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import { Candidates } from '../players/index.js';
import { PersonFields, typedFacts } from './person-fields.js';

function useAdding(): UseMutationResult<AddedPlayer, Error, NewPlayer> {
  const router = useRouter();
  return useAction((api, body: NewPlayer) => api.post('/players', { body }), {
    refreshes: ['/players', '/likely-doubles'],
    onSuccess: ({ playerId }) => router.push(`/players/${playerId}`),
  });
}

export function AddPlayer(): ReactNode {
  const t = useTranslations('register.add');
  const add = useAdding();
  const known = failureOf(add.error).code === 'name-known' ? add.variables : undefined;
  return (
    <Card title={t('title')}>
      <Form onSubmit={(text) => add.mutate({ ...typedFacts(text), namesake: false })}>
        <PersonFields />
        {!known && <ErrorNotice error={add.error} />}
        <Row>
          <Button type="submit" variant="primary" busy={add.isPending || add.isSuccess}>
            {t('submit')}
          </Button>
        </Row>
      </Form>
      {known && <NamesakeDialog player={known} refusal={add.error} onClose={add.reset} />}
    </Card>
  );
}

interface NamesakeProps {
  player: NewPlayer;
  refusal: unknown;
  onClose: () => void;
}

function NamesakeDialog({ player, refusal, onClose }: NamesakeProps): ReactNode {
  const t = useTranslations('register.add');
  const add = useAdding();
  return (
    <ConfirmDialog
      title={t('known')}
      confirmLabel={t('namesake')}
      busy={add.isPending || add.isSuccess}
      onConfirm={() => add.mutate({ ...player, namesake: true })}
      onClose={onClose}
    >
      <Candidates error={refusal} />
      <p>{t('knownHint')}</p>
      <ErrorNotice error={add.error} />
    </ConfirmDialog>
  );
}
