'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Choice } from '../../ui/choice.js';
import { Link } from '../../ui/link.js';
import { Empty, Loaded } from '../../ui/states.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { tournamentPath, useDivisionTitle } from '../tournaments/index.js';
import { BroadcastLinks } from './broadcast-links.js';
import { placementsByName } from './by-name.js';
import { Carousel } from './carousel.js';
import { useRound, useShown, useStandings } from './context.js';
import { HallAddress } from './hall-address.js';
import { DivisionPicker } from './pickers.js';
import { ProjectedPlayoff } from './playoff.js';
import { ProjectedPairings, ProjectedStandings } from './projected-lists.js';
import styles from './projector.module.css';
import { Progress } from './standings.js';
import { WholeNames } from './whole-names.js';

export function Projector({ origin }: { origin: string }): ReactNode {
  const t = useTranslations('hall');
  const divisionTitle = useDivisionTitle();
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
          <span>{tournament.name}</span>
          {tournament.divisions.length > 1 && ` · ${divisionTitle(division.name)}`}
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
        <BroadcastLinks />
        <WholeNames />
        <Link href={tournamentPath(tournament.id)}>{t('back')}</Link>
      </div>
    </div>
  );
}

function Ranking(): ReactNode {
  const { division } = useShown();
  return (
    <Loaded query={useStandings(division.number)}>
      {(standings) => (
        <>
          <h2>
            <Progress standings={standings} />
          </h2>
          <Carousel items={standings.players}>
            {(rows, isNarrow) => <ProjectedStandings {...{ rows, isNarrow }} />}
          </Carousel>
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
            {(rows, isNarrow) => <ProjectedPairings {...{ rows, isNarrow }} />}
          </Carousel>
        </>
      )}
    </Loaded>
  );
}
