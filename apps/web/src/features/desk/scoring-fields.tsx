import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Select, TextField } from '../../ui/field.js';
import { Card, Columns } from '../../ui/layout.js';
import { NumberField } from '../../ui/number-field.js';
import type { Configuration, SettingsPart } from './configuration.js';
import { LostGameField } from './hall-fields.js';

const AWARDS = ['bye', 'forfeitWin', 'forfeitLoss'] as const;
const WINS = [1, 0.5, 0] as const;
const TIE_BREAKS = [
  'spread',
  'head-to-head',
  'opponents-wins',
] as const satisfies Configuration['tieBreaks'];

export function ScoringFields(part: SettingsPart): ReactNode {
  const { value, set } = part;
  const t = useTranslations('desk.settings');
  const words = useTranslations('tournaments');
  const { tieBreaks } = value;
  const slots = Math.min(tieBreaks.length + 1, TIE_BREAKS.length);
  return (
    <Card title={t('scoring')}>
      {AWARDS.map((award) => (
        <Columns of="fields" key={award}>
          <Select
            label={t('awardWins', { award: t(`awards.${award}`) })}
            value={String(value[award].wins)}
            options={WINS.map((wins) => ({
              value: String(wins),
              label: wins === 0.5 ? '½' : String(wins),
            }))}
            onChange={(wins) => set({ [award]: { ...value[award], wins: Number(wins) } })}
          />
          <NumberField
            label={t('awardSpread', { award: t(`awards.${award}`) })}
            value={value[award].spread}
            min={-9999}
            max={9999}
            onChange={(spread) => set({ [award]: { ...value[award], spread } })}
          />
        </Columns>
      ))}
      <TextField
        label={t('spreadCap')}
        hint={t('spreadCapHint')}
        type="number"
        min={1}
        max={9999}
        value={value.spreadCap ?? ''}
        onChange={({ target }) => set({ spreadCap: target.value ? target.valueAsNumber : null })}
      />
      <LostGameField {...part} />
      <Columns of="fields">
        {Array.from({ length: slots }, (_, at) => {
          const earlier = tieBreaks.slice(0, at);
          const left = TIE_BREAKS.filter((each) => !earlier.includes(each));
          return (
            <Select<(typeof TIE_BREAKS)[number] | ''>
              key={at}
              label={t('tieBreak', { order: at + 1 })}
              value={tieBreaks[at] ?? ''}
              options={[
                { value: '', label: t('none') },
                ...left.map((each) => ({ value: each, label: words(`tieBreak.${each}`) })),
              ]}
              onChange={(chosen) =>
                set({
                  tieBreaks: chosen
                    ? [...new Set([...earlier, chosen, ...tieBreaks.slice(at + 1)])]
                    : earlier,
                })
              }
            />
          );
        })}
      </Columns>
    </Card>
  );
}
