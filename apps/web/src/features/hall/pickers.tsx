import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Select } from '../../ui/field.js';
import { setUrlParams } from '../../ui/use-url-params.js';
import { useDivisionTitle } from '../tournaments/index.js';
import { useShown } from './context.js';

export function DivisionPicker(): ReactNode {
  const t = useTranslations();
  const divisionTitle = useDivisionTitle();
  const { tournament, division } = useShown();
  if (tournament.divisions.length < 2) return null;
  return (
    <Select
      hideLabel
      label={t('tournaments.division')}
      value={String(division.number)}
      options={tournament.divisions.map(({ number, name }) => ({
        value: String(number),
        label: divisionTitle(name),
      }))}
      onChange={(chosen) => setUrlParams({ division: chosen, round: undefined })}
    />
  );
}

/** Choosing the latest round goes on following the latest. */
export function RoundPicker(): ReactNode {
  const t = useTranslations('tournaments');
  const { division, round } = useShown();
  if (round === 0) return null;
  const latest = String(division.rounds.length);
  return (
    <Select
      hideLabel
      label={t('round')}
      value={String(round)}
      options={division.rounds.map(({ number }) => ({
        value: String(number),
        label: t('roundNumber', { round: number }),
      }))}
      onChange={(chosen) => setUrlParams({ round: chosen === latest ? undefined : chosen })}
    />
  );
}
