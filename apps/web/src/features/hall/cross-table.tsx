'use client';

import type { Standings, TournamentCardEntry, TournamentStanding } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card } from '../../ui/layout.js';
import { Empty, Loaded } from '../../ui/states.js';
import { Table, type Column } from '../../ui/table.js';
import { CardStrip, StripHeader } from './card-strip.js';
import compact from './card-strip.module.css';
import { useShown, useStandings } from './context.js';
import { StandingName } from './entrant-link.js';
import styles from './hall.module.css';
import { Outcome } from './outcome.js';
import { DivisionPicker } from './pickers.js';
import { useFigures } from './use-figures.js';

export function CrossTable(): ReactNode {
  const t = useTranslations('hall');
  const { division, round } = useShown();
  const query = useStandings(division.number, {});
  return (
    <>
      <Card flush title={t('pages.crossTable')} actions={<DivisionPicker />}>
        {round === 0 ? (
          <Empty>{t('rounds.none')}</Empty>
        ) : (
          <Loaded query={query}>{(standings) => <CrossGrid standings={standings} />}</Loaded>
        )}
      </Card>
      {round > 0 && <CrossKey rounds={round} />}
    </>
  );
}

/** More rounds than this have no room for a column each, with scores, on a page of A4. */
function useIsCompact(rounds: number): boolean {
  return rounds * useShown().tournament.settings.tableSize > 8;
}

export function CrossKey({ rounds }: { rounds: number }): ReactNode {
  const t = useTranslations();
  const key = useIsCompact(rounds) ? 'liveTables.crossTable.key' : 'hall.crossTableKey';
  return <small className="muted">{t(key)}</small>;
}

export function CrossGrid({ standings }: { standings: Standings }): ReactNode {
  const { players } = standings;
  const isCompact = useIsCompact(standings.rounds);
  const t = useTranslations();
  const { tournament, nameOf } = useShown();
  const { count, spread } = useFigures();
  const rowOf = new Map(players.map(({ entrant }, at) => [entrant, at + 1]));
  const cellOf = (entry: TournamentCardEntry | undefined): ReactNode =>
    entry && (
      <div className={styles.crossCell}>
        <span>
          <Outcome entry={entry} />
          {entry.opponents.map(({ entrant }) => (
            <abbr key={entrant} title={nameOf(entrant)}>
              {' '}
              #{rowOf.get(entrant)}
            </abbr>
          ))}
        </span>
        {entry.kind === 'game' && (
          <span className="muted">
            {[entry, ...entry.opponents].map(({ score }) => score).join('–')}
          </span>
        )}
      </div>
    );
  const numbers = Array.from({ length: standings.rounds }, (_, at) => at + 1);
  const strip = ({ card }: TournamentStanding): ReactNode => (
    <CardStrip card={card} rowOf={rowOf} />
  );
  const strips = { header: <StripHeader rounds={numbers} />, wideOnly: true, cell: strip };
  const rounds = numbers.map((number): Column<TournamentStanding> => ({
    header: t('tournaments.roundNumber', { round: number }),
    cell: ({ card }) => cellOf(card.find(({ round }) => round === number)),
  }));
  return (
    <div className={isCompact ? compact.table : undefined}>
      <Table
        narrowNote={isCompact ? strip : undefined}
        label={t('hall.pages.crossTable')}
        items={players}
        keyOf={({ entrant }) => entrant}
        highlights={({ entrant }) => entrant === tournament.me}
        columns={[
          { header: '#', numeric: true, cell: (_, at) => at + 1 },
          {
            header: t('tournaments.player'),
            cell: (row) => <StandingName row={row} />,
          },
          ...(isCompact ? [strips] : rounds),
          { header: t('tournaments.wins'), numeric: true, cell: ({ wins }) => count(wins) },
          { header: t('tournaments.spread'), numeric: true, cell: (row) => spread(row.spread) },
        ]}
      />
    </div>
  );
}
