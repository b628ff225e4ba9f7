import type { EntrantRow } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Select } from '../../ui/field.js';
import { Notice } from '../../ui/notice.js';
import { Table } from '../../ui/table.js';

/** A player's id, or `new`, by row. */
export type Choices = Readonly<Record<number, string>>;

export const asParam = (choices: Choices): string =>
  Object.entries(choices)
    .map((choice) => choice.join(':'))
    .join(',');

export const allSettled = (rows: readonly EntrantRow[], choices: Choices): boolean =>
  rows.every(({ row, match }) => match !== 'ambiguous' || choices[row]);

/** Those of the choices that these rows still offer, for a fresh preview may not. */
export const stillOffered = (rows: readonly EntrantRow[], choices: Choices): Choices =>
  Object.fromEntries(
    rows.flatMap(({ row, candidates }) => {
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
  const isAsked = ({ match }: EntrantRow): boolean => match === 'ambiguous';
  const who = ({ row, name, match, candidates }: EntrantRow): ReactNode => {
    if (candidates.length === 0) return t(match === 'entered' ? 'entered' : 'new');
    const options = candidates.map(({ playerId, displayName, club, rating, games }) => ({
      value: playerId,
      label: [
        match === 'entered' && t('entered'),
        displayName,
        club,
        t('record', { rating: rating.toFixed(0), games }),
      ]
        .filter(Boolean)
        .join(' · '),
    }));
    const value = choices[row] ?? (match === 'ambiguous' ? '' : (candidates[0]?.playerId ?? ''));
    return (
      <Select
        label={t('whoIs', { name })}
        hideLabel
        value={value}
        options={[
          ...(value ? [] : [{ value, label: t('choose') }]),
          ...options,
          { value: 'new', label: t('another') },
        ]}
        onChange={(player) => onChange({ ...choices, [row]: player })}
      />
    );
  };
  return (
    <>
      {!allSettled(rows, choices) && <Notice tone="warning">{t('ambiguous')}</Notice>}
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
