import type { RoundPlan } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Choice } from '../../ui/choice.js';
import { Checkbox, Select } from '../../ui/field.js';
import { Card, Columns } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { NumberField } from '../../ui/number-field.js';
import { ClubmatesFields } from './clubmates-fields.js';
import type { SettingsPart } from './configuration.js';
import { resized } from './round-plan.js';

export const SYSTEMS = [
  'swiss',
  'king-of-the-hill',
  'prize-race',
  'round-robin',
  'double-round-robin',
  'manual',
] as const satisfies readonly RoundPlan['system'][];
const TABLE_SIZES = [2, 3, 4] as const;
const MOST_ROUNDS = 200;
const GIBSON = { threshold: 500, prizes: 3 };

export function RoundsFields({ value, set, roundsPaired }: SettingsPart): ReactNode {
  const t = useTranslations('desk.settings');
  const words = useTranslations('tournaments');
  const race = useTranslations('pairing.race');
  const problems = useTranslations('problems');
  const { rounds } = value;
  const gibson = value.gibson ?? GIBSON;
  const [dropped, setDropped] = useState<readonly RoundPlan[]>([]);
  const [count, setCount] = useState(rounds.length);
  const fewest = Math.max(1, roundsPaired);
  const resize = (length: number): void => {
    setCount(length);
    if (!Number.isInteger(length) || length < fewest || length > MOST_ROUNDS) return;
    const plan = resized({ rounds, dropped }, length);
    setDropped(plan.dropped);
    set({ rounds: plan.rounds });
  };
  const replan = (changed: RoundPlan[]): void => {
    setDropped([]);
    set({ rounds: changed });
  };
  const hasRace = rounds.some(({ system }) => system === 'prize-race');
  const hills = rounds.filter(({ system }) => system === 'king-of-the-hill');
  return (
    <Card title={t('rounds')}>
      <Columns of="fields">
        <NumberField
          label={t('roundCount')}
          value={count}
          min={fewest}
          max={MOST_ROUNDS}
          onChange={resize}
        />
        <Choice
          label={t('tableSize')}
          value={String(value.tableSize)}
          options={TABLE_SIZES.map((size) => ({ value: String(size), label: size }))}
          onChange={(chosen) =>
            set({ tableSize: TABLE_SIZES.find((size) => String(size) === chosen) })
          }
        />
      </Columns>
      <p className="muted">{t('systemsHint')}</p>
      <Columns of="fields">
        {rounds.map((plan, round) => (
          <Select
            key={round}
            label={words('roundNumber', { round: round + 1 })}
            disabled={round < roundsPaired}
            value={plan.system}
            options={SYSTEMS.map((system) => ({ value: system, label: words(`system.${system}`) }))}
            onChange={(system) =>
              replan(rounds.map((each, at) => (at < round ? each : { ...each, system })))
            }
          />
        ))}
      </Columns>
      {hasRace && value.tableSize > 2 && (
        <Notice tone="warning">{problems('prize-race-needs-pairs')}</Notice>
      )}
      {hasRace && <p className="muted">{race('hint')}</p>}
      <ClubmatesFields rounds={rounds} onChange={replan} />
      {hills.length > 0 && (
        <Checkbox
          label={t('avoidRematches')}
          checked={hills.some(({ avoidRematches }) => avoidRematches)}
          onChange={({ target }) =>
            replan(rounds.map((each) => ({ ...each, avoidRematches: target.checked })))
          }
        />
      )}
      {hills.length > 0 && (
        <Checkbox
          label={t('gibson')}
          hint={t('gibsonHint')}
          checked={value.gibson !== null}
          onChange={({ target }) => set({ gibson: target.checked ? GIBSON : null })}
        />
      )}
      {(hasRace || (hills.length > 0 && value.gibson)) && (
        <Columns of="fields">
          <NumberField
            label={t('threshold')}
            value={gibson.threshold}
            min={0}
            max={9999}
            onChange={(threshold) => set({ gibson: { ...gibson, threshold } })}
          />
          <NumberField
            label={t('prizes')}
            value={gibson.prizes}
            min={1}
            max={100}
            onChange={(prizes) => set({ gibson: { ...gibson, prizes } })}
          />
        </Columns>
      )}
    </Card>
  );
}
