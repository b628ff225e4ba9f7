'use client';

import type { Standings } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Card, Columns, Facts } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { Loaded } from '../../ui/states.js';
import { useShown, useStandings } from './context.js';
import { Entrants } from './entrants.js';
import styles from './hall.module.css';
import { DivisionPicker } from './pickers.js';
import { PlayoffCard } from './playoff.js';
import { StandingsTable } from './standings-table.js';

/** Before round 1 there is nothing to rank, so the entrants stand in. */
export function StandingsTab(): ReactNode {
  const t = useTranslations('hall.standings');
  const playoff = useTranslations('playoff');
  const { division, round, tournament } = useShown();
  const query = useStandings(division.number);
  if (round === 0) return <Entrants />;
  const criteria = ['wins', 'losses', ...tournament.settings.tieBreaks] as const;
  return (
    <Loaded query={query}>
      {(standings) => (
        <>
          <Moved />
          <PlayoffCard />
          <Card flush title={<Progress standings={standings} />} actions={<DivisionPicker />}>
            <StandingsTable standings={standings} />
          </Card>
          <Columns>
            <Card title={t('order')}>
              {tournament.settings.playoff && <p>{playoff('ranks')}</p>}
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

function HighGames({ standings }: { standings: Standings }): ReactNode {
  const t = useTranslations('hall.standings');
  const { nameOf } = useShown();
  const items = standings.highGames.map(({ entrant, round, score }) => ({
    label: t('highGameBy', { name: nameOf(entrant), round }),
    value: score,
  }));
  return <Facts large items={items} />;
}

/** Whose place a correction has changed since the tournament was finished. */
export function Moved(): ReactNode {
  const t = useTranslations('hall.standings');
  const { division, nameOf } = useShown();
  const players = useStandings(division.number).data?.players ?? [];
  const moves = players.flatMap(({ entrant, rank: to, rankAtFinish: from }) =>
    from !== null && to !== null && from !== to
      ? [{ entrant, name: nameOf(entrant), from, to }]
      : [],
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
