import type { EntrantRow, Player } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { Checkbox, Select } from '../../ui/field.js';
import { Notice } from '../../ui/notice.js';
import { Table } from '../../ui/table.js';
import { dotted, useFactsOf } from '../players/index.js';

/** A player's id, or `new`, by row. */
export type Choices = Readonly<Record<number, string>>;

export const asParam = (choices: Choices): string =>
  Object.entries(choices)
    .map((choice) => choice.join(':'))
    .join(',');

const isAsked = ({ match, similar }: EntrantRow): boolean =>
  match === 'ambiguous' || similar.length > 0;

const offeredFor = ({ candidates, similar }: EntrantRow): Player[] => [...candidates, ...similar];

export const allSettled = (rows: readonly EntrantRow[], choices: Choices): boolean =>
  rows.every((each) => !isAsked(each) || choices[each.row]);

/** Those of the choices that these rows still offer, for a fresh preview may not. */
export const stillOffered = (rows: readonly EntrantRow[], choices: Choices): Choices =>
  Object.fromEntries(
    rows.flatMap((entry) => {
      const { row } = entry;
      const candidates = offeredFor(entry);
      const offered = [...candidates.map(({ playerId }) => playerId), 'new'];
      const choice = offered.find((each) => each === choices[row]);
      return choice && candidates.length > 0 ? [[row, choice]] : [];
    }),
  );

interface NameMatchesProps {
  rows: readonly EntrantRow[];
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** Who each name of a list is taken to be. Those that must be asked about come first. */
export function NameMatches({ rows, choices, onChange }: NameMatchesProps): ReactNode {
  const t = useTranslations('desk.matches');
  const words = useTranslations('tournaments');
  const factsOf = useFactsOf();
  const open = rows.filter((each) => isAsked(each) && !choices[each.row]);
  const who = (entry: EntrantRow): ReactNode => {
    const { row, name, match } = entry;
    const options = offeredFor(entry).map((player) => ({
      value: player.playerId,
      label: dotted(match === 'entered' && t('entered'), player.displayName, factsOf(player)),
    }));
    if (options.length === 0) return t(match === 'entered' ? 'entered' : 'new');
    const value = choices[row] ?? (isAsked(entry) ? '' : (options[0]?.value ?? ''));
    return (
      <Select
        label={t('whoIs', { name })}
        hideLabel
        value={value}
        options={[
          ...(value ? [] : [{ value, label: t('choose') }]),
          ...options,
          { value: 'new', label: t(match === 'new' ? 'someoneNew' : 'another') },
        ]}
        onChange={(player) => onChange({ ...choices, [row]: player })}
      />
    );
  };
  return (
    <>
      {open.some(({ match }) => match === 'ambiguous') && (
        <Notice tone="warning">{t('ambiguous')}</Notice>
      )}
      {open.some(({ match }) => match === 'new') && <Notice tone="warning">{t('similar')}</Notice>}
      <Table
        label={t('title')}
        items={[...rows.filter(isAsked), ...rows.filter((row) => !isAsked(row))]}
        keyOf={({ row }) => row}
        highlights={isAsked}
        columns={[
          {
            header: t('line'),
            numeric: true,
            wideOnly: true,
            cell: ({ line, row }) => line ?? row,
          },
          { header: words('player'), cell: ({ name }) => name },
          { header: words('club'), wideOnly: true, cell: ({ club }) => club },
          { header: words('division'), wideOnly: true, cell: ({ division }) => division },
          { header: words('rating'), numeric: true, wideOnly: true, cell: ({ rating }) => rating },
          { header: t('who'), cell: who },
        ]}
      />
    </>
  );
}

export function MaskEveryone(props: ComponentProps<'input'>): ReactNode {
  const t = useTranslations('desk.matches');
  return <Checkbox label={t('mask')} hint={t('maskHint')} {...props} />;
}
