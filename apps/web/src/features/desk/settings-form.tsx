import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useList } from '../../api/hooks.js';
import { Choice } from '../../ui/choice.js';
import { Checkbox, Select, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Columns } from '../../ui/layout.js';
import { Failed } from '../../ui/states.js';
import { lexicons } from '../lexicons/index.js';
import { RulesFields } from '../rules/index.js';
import type { Configuration, SettingsPart } from './configuration.js';
import styles from './desk.module.css';
import { PlayoffFields } from './playoff-fields.js';
import { FirstTableFields, withDivisions } from './hall-fields.js';
import { weighsPrizes } from './round-plan.js';
import { RoundsFields } from './rounds-fields.js';
import { ScoringFields } from './scoring-fields.js';
import { SeedingListField } from './seeding-list-field.js';

interface SettingsFormProps {
  initial: Configuration;
  roundsPaired: number;
  onSubmit: (configuration: Configuration) => void;
  children: ReactNode;
}

export function SettingsForm({
  initial,
  roundsPaired,
  onSubmit,
  children,
}: SettingsFormProps): ReactNode {
  const t = useTranslations('desk.settings');
  const [value, setValue] = useState(initial);
  const part: SettingsPart = {
    value,
    roundsPaired,
    set: (changes) => setValue({ ...value, ...changes }),
  };
  const divisionsIn = (text: string): string[] => {
    const typed = text.split(',').map((name) => name.trim());
    // An imported name may itself hold a comma.
    return text === initial.divisions.join(', ') ? [...initial.divisions] : typed.filter(Boolean);
  };
  const submit = (text: (name: string) => string): void => {
    const divisions = divisionsIn(text('divisions'));
    onSubmit({
      ...value,
      name: text('name'),
      venue: text('venue').trim() || null,
      startsOn: text('startsOn'),
      divisions,
      // Its fields may be hidden, with a half-typed number in them.
      gibson: weighsPrizes(value.rounds) ? value.gibson : initial.gibson,
    });
  };
  return (
    <Form onSubmit={submit}>
      <Card title={t('event')}>
        <TextField
          label={t('name')}
          name="name"
          required
          maxLength={80}
          defaultValue={initial.name}
        />
        <Columns of="fields">
          <TextField
            label={t('date')}
            name="startsOn"
            type="date"
            required
            defaultValue={initial.startsOn}
          />
          <TextField
            label={t('venue')}
            name="venue"
            maxLength={200}
            defaultValue={initial.venue ?? ''}
          />
          <TextField
            label={t('divisions')}
            hint={t('divisionsHint')}
            name="divisions"
            required
            defaultValue={initial.divisions.join(', ')}
            onChange={({ target }) => part.set(withDivisions(value, divisionsIn(target.value)))}
          />
        </Columns>
        <Checkbox
          label={t('selfRegistration')}
          checked={value.selfRegistration}
          onChange={({ target }) => part.set({ selfRegistration: target.checked })}
        />
        <Checkbox
          label={t('unlisted')}
          hint={t('unlistedHint')}
          checked={value.unlisted ?? false}
          onChange={({ target }) => part.set({ unlisted: target.checked })}
        />
      </Card>
      <RoundsFields {...part} />
      <PlayoffFields {...part} />
      <ScoringFields {...part} />
      <FirstTableFields {...part} />
      <GameFields {...part} />
      {children}
    </Form>
  );
}

function GameFields({ value, set, roundsPaired }: SettingsPart): ReactNode {
  const t = useTranslations('desk.settings');
  const words = useTranslations('tournaments');
  const versions = useList(lexicons);
  const offered = (versions.data ?? []).map(({ hash, name, wordCount }) => ({
    value: hash,
    label: t('lexiconVersion', {
      name: name ?? t('defaultLexicon'),
      hash: hash.slice(0, 8),
      words: wordCount,
    }),
  }));
  const lexicon = value.lexicon ?? '';
  const inUse = { value: lexicon, label: lexicon.slice(0, 8) || t('currentLexicon') };
  return (
    <Card title={t('games')}>
      <p className="muted">{t('locks')}</p>
      {versions.error && <Failed error={versions.error} retry={versions.refetch} />}
      <SeedingListField
        value={value.seedingList}
        disabled={roundsPaired > 0}
        onChange={(seedingList) => set({ seedingList })}
      />
      <fieldset className={styles.locked} disabled={roundsPaired > 0}>
        <Choice
          label={t('mode')}
          value={value.mode}
          options={(['board', 'online'] as const).map((mode) => ({
            value: mode,
            label: words(`mode.${mode}`),
            hint: t(`modeHints.${mode}`),
          }))}
          onChange={(mode) => set({ mode })}
        />
        <Checkbox
          label={t('rated')}
          checked={value.rated}
          onChange={({ target }) => set({ rated: target.checked })}
        />
        <Select
          label={t('lexicon')}
          value={lexicon}
          options={offered.some((each) => each.value === lexicon) ? offered : [inUse, ...offered]}
          onChange={(hash) => set({ lexicon: hash || undefined })}
        />
        <RulesFields from="tournament" rules={value.game} onChange={(game) => set({ game })} />
      </fieldset>
    </Card>
  );
}
