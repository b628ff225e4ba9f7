import type { PlayoffSettings } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Checkbox, Select } from '../../ui/field.js';
import { Card, Columns } from '../../ui/layout.js';
import { NumberField } from '../../ui/number-field.js';
import type { SettingsPart } from './configuration.js';

const SIZES = [2, 4, 8] as const;
const LEVEL_RULES = ['spread', 'seed', 'extra-game'] as const;

export function PlayoffFields({ value: { playoff }, set, roundsPaired }: SettingsPart): ReactNode {
  const t = useTranslations('playoff');
  const change = (changes: Partial<PlayoffSettings>): void =>
    set({ playoff: { players: 2, bestOf: 3, ...playoff, ...changes } });
  const flag = (key: 'thirdPlace' | 'othersPlayOn'): ReactNode => (
    <Checkbox
      label={t(`settings.${key}`)}
      checked={playoff?.[key] ?? false}
      onChange={({ target }) => change({ [key]: target.checked })}
    />
  );
  return (
    <Card title={t('title')}>
      <p className="muted">
        {t('settings.hint')} {roundsPaired > 0 && playoff && t('settings.locked')}
      </p>
      <Columns of="fields">
        <Select
          label={t('settings.players')}
          value={String(playoff?.players ?? '')}
          options={[
            { value: '', label: t('rules.none') },
            ...SIZES.map((players) => ({
              value: String(players),
              label: t('settings.top', { players }),
            })),
          ]}
          onChange={(chosen) => {
            const players = SIZES.find((size) => String(size) === chosen);
            if (players) change({ players });
            else set({ playoff: null });
          }}
        />
        {playoff && (
          <>
            <NumberField
              label={t('settings.bestOf')}
              value={playoff.bestOf}
              min={1}
              max={25}
              onChange={(bestOf) => change({ bestOf })}
            />
            <Select
              label={t('settings.whenLevel')}
              value={playoff.whenLevel ?? 'spread'}
              options={LEVEL_RULES.map((value) => ({ value, label: t(`settings.level.${value}`) }))}
              onChange={(whenLevel) => change({ whenLevel })}
            />
          </>
        )}
      </Columns>
      {playoff && playoff.players > 2 && flag('thirdPlace')}
      {playoff && flag('othersPlayOn')}
    </Card>
  );
}
