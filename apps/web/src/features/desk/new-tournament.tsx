'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Row } from '../../ui/layout.js';
import { ErrorNotice } from '../../ui/notice.js';
import type { Configuration } from './configuration.js';
import { deskPath } from './paths.js';
import { SettingsForm } from './settings-form.js';

import { PRESETS } from '@istaka/rules';

const USUAL: Omit<Configuration, 'startsOn'> = {
  name: '',
  venue: null,
  divisions: ['A'],
  mode: 'board',
  rated: true,
  tableSize: 2,
  rounds: Array.from({ length: 6 }, () => ({ system: 'swiss', avoidRematches: false })),
  bye: { wins: 1, spread: 50 },
  forfeitWin: { wins: 1, spread: 50 },
  forfeitLoss: { wins: 0, spread: -50 },
  spreadCap: null,
  lostGameSpread: 'no-gain',
  tieBreaks: ['spread'],
  gibson: { threshold: 500, prizes: 3 },
  selfRegistration: false,
  game: { ...PRESETS.tournament, joinMinutes: 10 },
};

export function NewTournament({ today }: { today: string }): ReactNode {
  const t = useTranslations('desk.list');
  const router = useRouter();
  const create = useAction((api, body: Configuration) => api.post('/tournaments', { body }), {
    onSuccess: ({ id }) => router.push(deskPath(id, 'entrants')),
  });
  return (
    <SettingsForm initial={{ ...USUAL, startsOn: today }} roundsPaired={0} onSubmit={create.mutate}>
      <ErrorNotice error={create.error} />
      <Row>
        <Button type="submit" variant="primary" busy={create.isPending || create.isSuccess}>
          {t('create')}
        </Button>
      </Row>
    </SettingsForm>
  );
}
