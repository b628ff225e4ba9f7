'use client';

import type { Standings, TournamentStanding } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card, Columns, Facts } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { Table, type Column } from '../../ui/table.js';
import { useShown, useStandings } from './context.js';
import { EntrantLink } from './entrant-link.js';
import { Entrants } from './entrants.js';
import styles from './hall.module.css';
import { DivisionPicker } from './pickers.js';
import { useFigures } from './use-figures.js';

/** Before round 1 there is nothing to rank, so the entrants stand in. */
export function StandingsTab(): ReactNode {
  const t = useTranslations('hall.standings');
  const { division, round, tournament } = useShown();
  const query = useStandings(division.number);
  if (round === 0) return <Entrants />;
  const criteria = ['wins', 'losses', ...tournament.settings.tieBreaks] as const;
  return (
    <Loaded query={query}>
      {(standings) => (
        <>
          <Moved />
          <Card flush title={<Progress standings={standings} />} actions={<DivisionPicker />}>
            <StandingsTable standings={standings} />
          </Card>
          <Columns>
            <Card title={t('order')}>
              <ol className={styles.criteria}>
                {criteria.map((criterion) => (
                  <li key={criterion}>{t(`criteria.${criterion}`)}</li>
                ))}
              </ol>
              {tournament.settings.tableSize > 2 && <p className="muted">{t('largeTables')}</p>}
            </Card>
            {standings.highGames.length > 0 && (
              <Card title={t('highGame')}>
                <HighGames standings={standings} />
              </Card>
            )}
          </Columns>
        </>
      )}
    </Loaded>
  );
}

export function Progress({ standings }: { standings: Standings }): ReactNode {
  const t = useTranslations('hall.standings');
  const { status, divisions } = useShown().tournament;
  const { rounds, missingResults, division } = standings;
  if (missingResults > 0) return t('partial', { rounds, missing: missingResults });
  const final = status === 'finished' && rounds === divisions[division - 1]?.rounds.length;
  return final ? t('final') : t('after', { rounds });
}

export function HighGames({ standings }: { standings: Standings }): ReactNode {
  const t = useTranslations('hall.standings');
  const { nameOf } = useShown();
  const items = standings.highGames.map(({ entrant, round, score }) => ({
    label: t('highGameBy', { name: nameOf(entrant), round }),
    value: score,
  }));
  return <Facts large items={items} />;
}

export function StandingsTable({ standings }: { standings: Standings }): ReactNode {
  const t = useTranslations();
  const { me, settings } = useShown().tournament;
  const { count, spread } = useFigures();
  const reasonOf = ({ rank, decidedBy }: TournamentStanding): string => {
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
              <EntrantLink entrant={row.entrant} />
              <small className={styles.narrowNote}>{reasonOf(row)}</small>
            </>
          ),
        },
        { header: t('tournaments.club'), wideOnly: true, cell: ({ club }) => club },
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

/** Whose place a correction has changed since the tournament was finished. */
export function Moved(): ReactNode {
  const t = useTranslations('hall.standings');
  const players = useStandings(useShown().division.number).data?.players ?? [];
  const moves = players.flatMap(({ entrant, name, rank: to, rankAtFinish: from }) =>
    from !== null && to !== null && from !== to ? [{ entrant, name, from, to }] : [],
  );
  if (moves.length === 0) return null;
  return (
    <Notice tone="warning">
      <p>{t('moved')}</p>
      <ul>
        {moves.map(({ entrant, ...move }) => (
          <li key={entrant}>{t('move', move)}</li>
        ))}
      </ul>
    </Notice>
  );
}
