import type { RoundPlan } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Checkbox, Select } from '../../ui/field.js';
import { Columns } from '../../ui/layout.js';

interface ClubmatesProps {
  rounds: readonly RoundPlan[];
  onChange: (rounds: RoundPlan[]) => void;
}

export function ClubmatesFields({ rounds, onChange }: ClubmatesProps): ReactNode {
  const t = useTranslations('pairing.clubmates');
  const words = useTranslations('tournaments');
  const last = rounds.findLastIndex(({ avoidClubmates }) => avoidClubmates) + 1;
  const avoidUntil = (round: number): void =>
    onChange(rounds.map((plan, at) => ({ ...plan, avoidClubmates: at < round })));
  return (
    <>
      <Checkbox
        label={t('avoid')}
        hint={t('avoidHint')}
        checked={last > 0}
        onChange={({ target }) => avoidUntil(target.checked ? rounds.length : 0)}
      />
      {last > 0 && (
        <Columns of="fields">
          <Select
            label={t('until')}
            value={String(last)}
            options={rounds.map((_, at) => ({
              value: String(at + 1),
              label: words('roundNumber', { round: at + 1 }),
            }))}
            onChange={(round) => avoidUntil(Number(round))}
          />
        </Columns>
      )}
    </>
  );
}
