'use client';

import type { TournamentStanding } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Choice } from '../../ui/choice.js';
import { Link } from '../../ui/link.js';
import { Empty, Loaded } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { tournamentPath } from '../tournaments/index.js';
import { placementsByName } from './by-name.js';
import { Carousel } from './carousel.js';
import { useRound, useShown, useStandings } from './context.js';
import { HallAddress } from './hall-address.js';
import { PairingsByName } from './pairing-lists.js';
import { DivisionPicker } from './pickers.js';
import { ProjectedPlayoff } from './playoff.js';
import styles from './projector.module.css';
import { Progress } from './standings.js';
import { useFigures } from './use-figures.js';
import { WholeNames } from './whole-names.js';

export function Projector({ origin }: { origin: string }): ReactNode {
  const t = useTranslations('hall');
  const { tournament, division, round } = useShown();
  const [asked, ask] = useUrlParams();
  const views = [...(division.playoff ? ['playoff' as const] : []), 'standings', 'rounds'] as const;
  const show = views.find((view) => view === asked.show) ?? views[0];
  const list = { playoff: <ProjectedPlayoff />, standings: <Ranking />, rounds: <Pairings /> }[
    show
  ];
  return (
    <div className={styles.projector}>
      <div className={styles.screen}>
        <h1>
          {tournament.name}
          {tournament.divisions.length > 1 && ` · ${t('division', { name: division.name })}`}
        </h1>
        {round === 0 ? <Empty>{t('rounds.none')}</Empty> : list}
      </div>
      <div className={styles.side}>
        <HallAddress origin={origin} />
        <Choice
          hideLabel
          label={t('projector.show')}
          value={show}
          options={views.map((value) => ({
            value,
            label: t(`pages.${value}`),
          }))}
          onChange={(chosen) => ask({ show: chosen })}
        />
        <DivisionPicker />
        <WholeNames />
        <Link href={tournamentPath(tournament.id)}>{t('back')}</Link>
      </div>
    </div>
  );
}

function Ranking(): ReactNode {
  const t = useTranslations();
  const { division, nameOf } = useShown();
  const { count, spread } = useFigures();
  const tableOf = (rows: readonly TournamentStanding[]): ReactNode => (
    <Table
      label={t('hall.pages.standings')}
      items={rows}
      keyOf={({ entrant }) => entrant}
      columns={[
        { header: t('tournaments.rank'), numeric: true, cell: ({ rank }) => rank ?? '—' },
        {
          header: t('tournaments.player'),
          cell: ({ entrant }) => <strong>{nameOf(entrant)}</strong>,
        },
        { header: t('hall.short.wins'), numeric: true, cell: ({ wins }) => count(wins) },
        { header: t('hall.short.losses'), numeric: true, cell: ({ losses }) => count(losses) },
        { header: t('tournaments.spread'), numeric: true, cell: (row) => spread(row.spread) },
      ]}
    />
  );
  return (
    <Loaded query={useStandings(division.number)}>
      {(standings) => (
        <>
          <h2>
            <Progress standings={standings} />
          </h2>
          <Carousel items={standings.players}>{tableOf}</Carousel>
        </>
      )}
    </Loaded>
  );
}

function Pairings(): ReactNode {
  const t = useTranslations('tournaments');
  const shown = useShown();
  return (
    <Loaded query={useRound(shown)}>
      {(round) => (
        <>
          <h2>{t('roundNumber', { round: round.round })}</h2>
          <Carousel items={placementsByName(round, shown.nameOf)}>
            {(page) => <PairingsByName placements={page} />}
          </Carousel>
        </>
      )}
    </Loaded>
  );
}
