import type { DraftRace } from '@istaka/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Disclosure } from '../../ui/layout.js';
import { Table } from '../../ui/table.js';
import { useEntrantName } from './context.js';

/** Why a prize race made this table, if it holds anyone with a prize at stake. */
export function TableReason({ race, table }: { race: DraftRace; table: number }): ReactNode {
  const t = useTranslations('pairing.reasons');
  const name = useEntrantName();
  const reason = race.reasons.find((each) => each.table === table);
  if (!reason) return null;
  const [one = '', other = ''] = reason.entrants.map(name);
  return <p className="muted">{t(reason.code, { one, other, place: reason.place ?? 0 })}</p>;
}

export function RaceChances({ race }: { race: DraftRace }): ReactNode {
  const t = useTranslations('pairing.chances');
  const format = useFormatter();
  const name = useEntrantName();
  const { prizes, roundsLeft, runs } = race;
  const percent = (share: number): string =>
    format.number(share, { style: 'percent', maximumFractionDigits: 1 });
  const prospect = ({ status, bestPlace }: DraftRace['chances'][number]): string =>
    t(`status.${status}`, { place: bestPlace ?? 0 });
  return (
    <Disclosure summary={t('title')}>
      <p className="muted">{t('method', { prizes, roundsLeft, runs })}</p>
      <Table
        label={t('title')}
        items={race.chances}
        keyOf={({ entrant }) => entrant}
        narrowNote={prospect}
        columns={[
          { header: t('player'), cell: ({ entrant }) => name(entrant) },
          { header: t('first'), numeric: true, cell: ({ first }) => percent(first) },
          { header: t('prize'), numeric: true, cell: ({ prize }) => percent(prize) },
          { header: t('prospect'), wideOnly: true, cell: prospect },
        ]}
      />
    </Disclosure>
  );
}
