'use client';

import type { TournamentEntrant, TournamentStanding } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.js';
import { Card, Facts } from '../../ui/layout.js';
import { Link } from '../../ui/link.js';
import { Empty, Loaded } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { hallTable } from '../tournaments/index.js';
import { useShown, useStandings } from './context.js';
import { EntrantLink } from './entrant-link.js';
import { Outcome } from './outcome.js';
import { useFigures } from './use-figures.js';

export function PlayerCard({ entrant }: { entrant: TournamentEntrant }): ReactNode {
  const t = useTranslations('hall.card');
  const { nameOf } = useShown();
  const page = (
    <ButtonLink size="small" href={`/players/${entrant.playerId}`}>
      {t('page')}
    </ButtonLink>
  );
  return (
    <Loaded query={useStandings(entrant.division, { entrant: entrant.number })}>
      {({ players }) => {
        const row = players.find((each) => each.entrant === entrant.number);
        const played = row && row.card.length > 0;
        return (
          <>
            <Card title={nameOf(entrant.number)} actions={page}>
              {played ? <Summary row={row} /> : <Empty>{t('none')}</Empty>}
            </Card>
            {played && <Games row={row} />}
          </>
        );
      }}
    </Loaded>
  );
}

function Summary({ row }: { row: TournamentStanding }): ReactNode {
  const t = useTranslations();
  const { count, spread } = useFigures();
  return (
    <>
      <Facts
        large
        items={[
          { label: t('tournaments.rank'), value: row.rank ?? '—' },
          { label: t('tournaments.wins'), value: count(row.wins) },
          { label: t('tournaments.losses'), value: count(row.losses) },
          { label: t('tournaments.spread'), value: spread(row.spread) },
          { label: t('tournaments.tieBreak.opponents-wins'), value: count(row.opponentsWins) },
          { label: t('hall.card.firsts'), value: row.firsts },
        ]}
      />
      {row.disqualified ? (
        <Disqualified entrant={row.entrant} />
      ) : (
        <p className="muted">{t(`hall.card.why.${row.decidedBy ?? 'withdrawn'}`)}</p>
      )}
    </>
  );
}

function Disqualified({ entrant }: { entrant: number }): ReactNode {
  const t = useTranslations('tournaments.disqualified');
  const { entrants, tournament } = useShown();
  const terms = entrants.get(entrant)?.disqualification;
  if (!terms) return null;
  return (
    <p className="muted">
      {t('effect')} {t(`games.${terms.games}`)}{' '}
      {tournament.settings.rated && t(terms.rated ? 'rated' : 'unrated')}
    </p>
  );
}

function Games({ row }: { row: TournamentStanding }): ReactNode {
  const t = useTranslations();
  const { spread } = useFigures();
  const { tournament, entrants } = useShown();
  const division = tournament.divisions[(entrants.get(row.entrant)?.division ?? 0) - 1];
  return (
    <Card flush>
      <Table
        label={row.name}
        items={row.card}
        keyOf={({ round }) => round}
        columns={[
          { header: t('tournaments.round'), numeric: true, cell: ({ round }) => round },
          {
            header: t('tournaments.table'),
            numeric: true,
            wideOnly: true,
            cell: ({ table }) => table && hallTable(division, table),
          },
          {
            header: t('hall.opponent'),
            cell: ({ opponents }) =>
              opponents.map(({ entrant }) => (
                <p key={entrant}>
                  <EntrantLink entrant={entrant} />
                </p>
              )),
          },
          { header: t('hall.seat'), numeric: true, wideOnly: true, cell: ({ seat }) => seat },
          {
            header: t('hall.result'),
            numeric: true,
            cell: (entry) => {
              const scores = [entry, ...entry.opponents].map(({ score }) => score).join('–');
              const text = entry.kind === 'game' ? scores : t('hall.rounds.game');
              return (
                <>
                  <Outcome entry={entry} />
                  {entry.gameId && (
                    <p>
                      <Link href={`/games/${entry.gameId}`}>{text}</Link>
                    </p>
                  )}
                </>
              );
            },
          },
          {
            header: t('tournaments.spread'),
            numeric: true,
            cell: (entry) => (
              <>
                {entry.kind !== 'pending' && spread(entry.spread)}
                {entry.penalty !== 0 && (
                  <p className="muted">
                    {t('hall.card.penalty', { points: Math.abs(entry.penalty) })}
                  </p>
                )}
              </>
            ),
          },
        ]}
      />
    </Card>
  );
}
