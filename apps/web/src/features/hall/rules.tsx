'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card, Columns, Facts } from '../../ui/layout.js';
import { nameOf } from '../players/index.js';
import { useShown } from './context.js';
import { useFormatFacts, useGameFacts } from './use-settings-facts.js';

export function Rules(): ReactNode {
  const t = useTranslations('hall.format');
  const { settings, director, staff, names } = useShown().tournament;
  const people = (ids: readonly string[]): string =>
    ids.map((id) => nameOf(names, id)).join(', ') || t('none');
  const officials = [
    { label: t('director'), value: people([director]) },
    { label: t('assistants'), value: people(staff.assistants) },
    { label: t('referees'), value: people(staff.referees) },
  ];
  return (
    <Columns>
      <Card title={t('tournament')}>
        <Facts items={[...useFormatFacts(settings), ...officials]} />
      </Card>
      <Card title={t('game')}>
        <Facts items={useGameFacts(settings)} />
      </Card>
    </Columns>
  );
}
