import type { Replay } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ChangeEvent, ReactNode } from 'react';
import { Checkbox, Select, TextField } from '../../ui/field.js';
import { Columns } from '../../ui/layout.js';
import { nameOf } from '../players/index.js';
import { NotationHelp, seatNames } from '../sheets/index.js';
import { LineReading } from './line-reading.js';
import type { RemedyDraft } from './remedy-draft.js';
import { WordField } from './word-field.js';

interface RemedyFieldsProps {
  draft: RemedyDraft;
  replay: Replay;
  error?: string;
  onChange: (changes: Partial<RemedyDraft>) => void;
}

export function RemedyFields({ draft, replay, error, onChange }: RemedyFieldsProps): ReactNode {
  const t = useTranslations('rulings.fields');
  const { game, names, steps } = replay;
  const typed = {
    error,
    value: draft.text,
    autoComplete: 'off',
    spellCheck: false,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => onChange({ text: target.value }),
  };
  const player = (
    <Select
      label={t('player')}
      required
      value={draft.playerId}
      options={[
        { value: '', label: t('choose') },
        ...game.seats.map(({ playerId }) => ({ value: playerId, label: nameOf(names, playerId) })),
      ]}
      onChange={(playerId) => onChange({ playerId })}
    />
  );
  switch (draft.type) {
    case 'allow-word':
    case 'add-word':
    case 'remove-word':
      return <WordField value={draft.text} onChange={(text) => onChange({ text })} />;
    case 'adjust-score':
      return (
        <Columns of="fields">
          {player}
          <TextField label={t('points')} type="number" min={-9999} max={9999} required {...typed} />
        </Columns>
      );
    case 'correct-entry': {
      const turns = steps.flatMap(({ turn, seat, action }) => {
        const word = action.kind === 'play' ? action.play?.words[0]?.word : undefined;
        const label = [turn, seatNames(replay)[seat ?? -1], word].filter(Boolean).join(' · ');
        return turn === null ? [] : [{ value: String(turn), label }];
      });
      return (
        <>
          <Select
            label={t('turn')}
            value={String(draft.turn)}
            options={turns}
            onChange={(turn) => onChange({ turn: Number(turn) })}
          />
          <Checkbox
            label={t('strike')}
            checked={draft.strikes}
            onChange={() => onChange({ strikes: !draft.strikes })}
          />
          {!draft.strikes && (
            <>
              <TextField
                label={t('line')}
                hint={<LineReading {...{ draft, replay }} />}
                placeholder="8H ADET 12"
                required
                {...typed}
              />
              <NotationHelp />
            </>
          )}
        </>
      );
    }
    case 'correct-final-rack':
      return (
        <Columns of="fields">
          {player}
          <TextField label={t('tiles')} maxLength={14} {...typed} />
        </Columns>
      );
    case 'award-game':
      return player;
    case 'recount':
    case 'void-game':
      return null;
  }
}
