// The projector's rows have one height, so that whatever they hold, none falls off the screen.
import type { TournamentStanding } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Table, type Column } from '../../ui/table.js';
import { dotted } from '../players/index.js';
import { hallTable } from '../tournaments/index.js';
import type { Placement } from './by-name.js';
import { useShown } from './context.js';
import styles from './projector.module.css';
import { useFigures } from './use-figures.js';

const LONGEST_LINE = 22;

interface ListProps<Row> {
  rows: readonly Row[];
  isNarrow: boolean;
}

/** A long text gets two lines of smaller type. */
function Fitted({ text }: { text: string }): ReactNode {
  return (
    <div className={styles.fitted} data-long={text.length > LONGEST_LINE || undefined}>
      {text}
    </div>
  );
}

export function ProjectedStandings({ rows, isNarrow }: ListProps<TournamentStanding>): ReactNode {
  const t = useTranslations();
  const { nameOf } = useShown();
  const { count, spread } = useFigures();
  const losses: Column<TournamentStanding> = {
    header: t('hall.short.losses'),
    numeric: true,
    cell: (row) => count(row.losses),
  };
  return (
    <Table
      label={t('hall.pages.standings')}
      items={rows}
      keyOf={({ entrant }) => entrant}
      columns={[
        { header: t('tournaments.rank'), numeric: true, cell: ({ rank }) => rank ?? '—' },
        {
          header: t('tournaments.player'),
          cell: ({ entrant, disqualified }) => (
            <Fitted
              text={dotted(nameOf(entrant), disqualified && t('tournaments.disqualified.mark'))}
            />
          ),
        },
        { header: t('hall.short.wins'), numeric: true, cell: ({ wins }) => count(wins) },
        ...(isNarrow ? [] : [losses]),
        { header: t('tournaments.spread'), numeric: true, cell: (row) => spread(row.spread) },
      ]}
    />
  );
}

export function ProjectedPairings({ rows, isNarrow }: ListProps<Placement>): ReactNode {
  const t = useTranslations();
  const { division, nameOf } = useShown();
  const tableOf = ({ table }: Placement): ReactNode => {
    if (typeof table === 'number') return hallTable(division, table);
    return isNarrow && table === 'bye' ? t('tournaments.bye') : '—';
  };
  const against: Column<Placement> = {
    header: t('hall.opponent'),
    cell: ({ table, opponents }) => (
      <Fitted
        text={
          typeof table === 'number' ? opponents.map(nameOf).join(', ') : t(`tournaments.${table}`)
        }
      />
    ),
  };
  return (
    <Table
      label={t('hall.print.names')}
      items={rows}
      keyOf={({ entrant }) => entrant}
      columns={[
        {
          header: t('tournaments.player'),
          cell: ({ entrant }) => (
            <Fitted text={isNarrow ? nameOf(entrant) : `#${entrant} ${nameOf(entrant)}`} />
          ),
        },
        {
          header: t('tournaments.table'),
          numeric: true,
          cell: (row) => <strong>{tableOf(row)}</strong>,
        },
        { header: t('tournaments.starts'), numeric: true, cell: ({ starts }) => starts && '✓' },
        ...(isNarrow ? [] : [against]),
      ]}
    />
  );
}
