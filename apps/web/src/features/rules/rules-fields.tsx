import {
  CHALLENGE_RULES,
  DEFAULT_OVERTIME_MINUTES,
  ENDINGS,
  OUT_BONUS_RULES,
  PRESET_NAMES,
  PRESETS,
  STALEMATE_RULES,
  type GameSettings,
  type PresetName,
} from '@istaka/rules';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Choice } from '../../ui/choice.js';
import { Checkbox, Select } from '../../ui/field.js';
import { Columns, Disclosure } from '../../ui/layout.js';
import { NumberField } from '../../ui/number-field.js';

const MONTH_MINUTES = 30 * 24 * 60;
const YEAR_HOURS = 365 * 24;
const DEFAULT_CLOCK = { minutes: 25, overtimeMinutes: DEFAULT_OVERTIME_MINUTES };

interface RulesFieldsProps {
  rules: GameSettings;
  onChange: (rules: GameSettings) => void;
  /** Who could be named to start. */
  players?: readonly { playerId: string; displayName: string }[];
  /** The preset that `rules` start from. */
  from?: PresetName;
}

/** A preset and every setting. Needs the `rules` messages. */
export function RulesFields({
  rules,
  onChange,
  players = [],
  from = 'classic',
}: RulesFieldsProps): ReactNode {
  const t = useTranslations('rules');
  const [preset, setPreset] = useState(from);
  const set =
    <Name extends keyof GameSettings>(name: Name) =>
    (value: GameSettings[Name]) =>
      onChange({ ...rules, [name]: value });
  const { clock } = rules;
  return (
    <>
      <Choice
        label={t('preset.label')}
        value={preset}
        options={PRESET_NAMES.map((value) => ({
          value,
          label: t(`preset.names.${value}`),
          hint: t(`preset.hints.${value}`),
        }))}
        onChange={(name) => {
          setPreset(name);
          onChange(PRESETS[name]);
        }}
      />
      <Choice
        label={t('ending.label')}
        value={rules.ending}
        options={ENDINGS.map((value) => ({
          value,
          label: t(`ending.names.${value}`),
          hint: t(`ending.hints.${value}`),
        }))}
        onChange={set('ending')}
      />
      <Checkbox
        label={t('clock.use')}
        hint={t(clock ? 'clock.hint' : 'clock.noneHint')}
        checked={clock !== null}
        onChange={({ target }) => set('clock')(target.checked ? DEFAULT_CLOCK : null)}
      />
      {clock && (
        <Columns of="fields">
          <NumberField
            label={t('clock.minutes')}
            value={clock.minutes}
            min={1}
            max={MONTH_MINUTES}
            onChange={(minutes) => set('clock')({ ...clock, minutes })}
          />
          <NumberField
            label={t('clock.overtime')}
            value={clock.overtimeMinutes}
            min={0}
            max={MONTH_MINUTES}
            onChange={(overtimeMinutes) => set('clock')({ ...clock, overtimeMinutes })}
          />
        </Columns>
      )}
      <Disclosure summary={t('more')}>
        <Select
          label={t('challenge.label')}
          hint={t(`challenge.hints.${rules.challenge}`)}
          value={rules.challenge}
          options={CHALLENGE_RULES.map((value) => ({
            value,
            label: t(`challenge.names.${value}`),
          }))}
          onChange={set('challenge')}
        />
        <Select
          label={t('stalemate.label')}
          value={rules.stalemate}
          options={STALEMATE_RULES.map((value) => ({
            value,
            label: t(`stalemate.names.${value}`),
          }))}
          onChange={set('stalemate')}
        />
        <Select
          label={t('outBonus.label')}
          value={rules.outBonus}
          options={OUT_BONUS_RULES.map((value) => ({ value, label: t(`outBonus.names.${value}`) }))}
          onChange={set('outBonus')}
        />
        {players.length > 0 && (
          <Select
            label={t('starter.label')}
            value={rules.starter}
            options={[
              { value: 'draw', label: t('starter.draw') },
              ...players.map(({ playerId, displayName }) => ({
                value: playerId,
                label: displayName,
              })),
            ]}
            onChange={set('starter')}
          />
        )}
        <Columns of="fields">
          <NumberField
            label={t('exchangeMinimum.label')}
            value={rules.exchangeMinimum}
            min={1}
            max={100}
            onChange={set('exchangeMinimum')}
          />
          <NumberField
            label={t('joinMinutes')}
            value={rules.joinMinutes}
            min={1}
            max={MONTH_MINUTES}
            onChange={set('joinMinutes')}
          />
          <NumberField
            label={t('disputeHours.label')}
            value={rules.disputeHours}
            min={0}
            max={YEAR_HOURS}
            onChange={set('disputeHours')}
          />
        </Columns>
      </Disclosure>
    </>
  );
}
