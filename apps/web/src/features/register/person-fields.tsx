import type { PlayerDetails } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Checkbox, TextField } from '../../ui/field.js';
import { Columns } from '../../ui/layout.js';

export type PersonFacts = Pick<
  PlayerDetails,
  'displayName' | 'club' | 'city' | 'birthYear' | 'wantsMask'
>;

/** Reads `PersonFields` from their form. */
export function typedFacts(text: (name: string) => string): PersonFacts {
  return {
    displayName: text('displayName').trim(),
    club: text('club').trim() || null,
    city: text('city').trim() || null,
    birthYear: Number(text('birthYear')) || null,
    wantsMask: text('wantsMask') !== '',
  };
}

export function PersonFields({ initial }: { initial?: PersonFacts }): ReactNode {
  const t = useTranslations('register.fields');
  return (
    <>
      <TextField
        label={t('name')}
        hint={initial && t('nameHint')}
        name="displayName"
        required
        pattern=".*\S.*"
        maxLength={80}
        autoComplete="off"
        defaultValue={initial?.displayName}
      />
      <Columns of="fields">
        {(['club', 'city'] as const).map((name) => (
          <TextField
            key={name}
            label={t(name)}
            name={name}
            maxLength={80}
            autoComplete="off"
            defaultValue={initial?.[name] ?? ''}
          />
        ))}
      </Columns>
      <TextField
        label={t('birthYear')}
        hint={t('birthYearHint')}
        name="birthYear"
        type="number"
        min={1900}
        max={new Date().getFullYear()}
        defaultValue={initial?.birthYear ?? ''}
      />
      <Checkbox
        label={t('mask')}
        hint={t('maskHint')}
        name="wantsMask"
        defaultChecked={initial?.wantsMask}
      />
    </>
  );
}
