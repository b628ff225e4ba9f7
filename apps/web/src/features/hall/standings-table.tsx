import type { Standings, TournamentStanding } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Table, type Column } from '../../ui/table.js';
import { clubColumn } from './club-column.js';
import { useShown } from './context.js';
import { StandingName } from './entrant-link.js';
import styles from './hall.module.css';
import { useFigures } from './use-figures.js';

/** The figure that decided a place is bold, and a tie-break is named. */
export function StandingsTable({ standings }: { standings: Standings }): ReactNode {
  const t = useTranslations();
  const { me, settings } = useShown().tournament;
  const { count, spread } = useFigures();
  const reasonOf = ({ rank, decidedBy, disqualified }: TournamentStanding): string => {
    if (disqualified) return '';
    if (rank === null) return t('tournaments.entrantStatus.withdrawn');
    return decidedBy && decidedBy !== 'wins' ? t(`hall.standings.decided.${decidedBy}`) : '';
  };
  const figure = (
    header: ReactNode,
    criterion: TournamentStanding['decidedBy'],
    text: (row: TournamentStanding) => string,
  ): Column<TournamentStanding> => ({
    header,
    numeric: true,
    cell: (row) => (row.decidedBy === criterion ? <strong>{text(row)}</strong> : text(row)),
  });
  const short = (key: 'wins' | 'losses'): ReactNode => (
    <abbr title={t(`tournaments.${key}`)}>{t(`hall.short.${key}`)}</abbr>
  );
  const opponents = figure(t('hall.short.opponentsWins'), 'opponents-wins', (row) =>
    count(row.opponentsWins),
  );
  return (
    <Table
      label={t('hall.pages.standings')}
      items={standings.players}
      keyOf={({ entrant }) => entrant}
      highlights={({ entrant }) => entrant === me}
      columns={[
        { header: t('tournaments.rank'), numeric: true, cell: ({ rank }) => rank ?? '—' },
        {
          header: t('tournaments.player'),
          cell: (row) => (
            <>
              <StandingName row={row} />
              <small className={styles.narrowNote}>{reasonOf(row)}</small>
            </>
          ),
        },
        ...clubColumn(t('tournaments.club'), standings.players),
        figure(short('wins'), 'wins', (row) => count(row.wins)),
        figure(short('losses'), 'losses', (row) => count(row.losses)),
        figure(t('tournaments.spread'), 'spread', (row) => spread(row.spread)),
        ...(settings.tieBreaks.includes('opponents-wins') ? [opponents] : []),
        {
          header: t('hall.standings.decidedBy'),
          wideOnly: true,
          cell: (row) => <small className="muted">{reasonOf(row)}</small>,
        },
      ]}
    />
  );
}
