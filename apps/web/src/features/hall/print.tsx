'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Select } from '../../ui/field.js';
import { Empty, Loaded } from '../../ui/states.js';
import { useUrlParams } from '../../ui/use-url-params.js';
import { useDivisionTitle } from '../tournaments/index.js';
import { Letterhead } from '../site/index.js';
import { placementsByName } from './by-name.js';
import { useRound, useShown, useStandings } from './context.js';
import { CrossGrid, CrossKey } from './cross-table.js';
import { HallCheckpoint } from './hall-checkpoint.js';
import { PairingsByName, PairingsByTable } from './pairing-lists.js';
import { Paper } from './paper.js';
import { DivisionPicker, RoundPicker } from './pickers.js';
import { RoundNotes } from './rounds.js';
import { Slips } from './slips.js';
import { StandingsTable } from './standings-table.js';
import { Progress } from './standings.js';

const PRINTOUTS = ['pairings', 'names', 'slips', 'standings', 'crossTable'] as const;

export function PrintView({ origin }: { origin: string }): ReactNode {
  const t = useTranslations();
  const divisionTitle = useDivisionTitle();
  const { tournament, division, round } = useShown();
  const [asked, ask] = useUrlParams();
  const what = PRINTOUTS.find((each) => each === asked.what) ?? 'pairings';
  const { name, divisions } = tournament;
  const event = divisions.length > 1 ? `${name} · ${divisionTitle(division.name)}` : name;
  const printout =
    what === 'standings' || what === 'crossTable' ? (
      <StandingsPrintout cards={what === 'crossTable'} origin={origin} />
    ) : (
      <RoundPrintout {...{ what, event, origin }} />
    );
  return (
    <Paper
      isEmpty={round === 0}
      tools={
        <>
          <Select
            hideLabel
            label={t('hall.print.what')}
            value={what}
            options={PRINTOUTS.map((value) => ({ value, label: t(`hall.print.${value}`) }))}
            onChange={(chosen) => ask({ what: chosen })}
          />
          <DivisionPicker />
          <RoundPicker />
        </>
      }
    >
      {what !== 'slips' && <Letterhead />}
      <h1 className={what === 'slips' ? 'screen-only' : undefined}>{event}</h1>
      {round === 0 ? <Empty>{t('hall.rounds.none')}</Empty> : printout}
    </Paper>
  );
}

function StandingsPrintout({ cards, origin }: { cards: boolean; origin: string }): ReactNode {
  const { division, round } = useShown();
  const afterRound = round < division.rounds.length ? round : undefined;
  return (
    <Loaded query={useStandings(division.number, { cards, afterRound })}>
      {(standings) => (
        <>
          <h2>
            <Progress standings={standings} />
          </h2>
          {cards ? (
            <>
              <CrossGrid standings={standings} />
              <CrossKey rounds={standings.rounds} />
            </>
          ) : (
            <StandingsTable standings={standings} />
          )}
          <HallCheckpoint origin={origin} />
        </>
      )}
    </Loaded>
  );
}

function RoundPrintout({
  what,
  event,
  origin,
}: {
  what: (typeof PRINTOUTS)[number];
  event: string;
  origin: string;
}): ReactNode {
  const t = useTranslations();
  const shown = useShown();
  return (
    <Loaded query={useRound(shown)}>
      {(round) =>
        what === 'slips' ? (
          <Slips {...{ round, event, origin }} />
        ) : (
          <>
            <h2>
              {t('tournaments.roundNumber', { round: round.round })} · {t(`hall.print.${what}`)}
            </h2>
            {what === 'names' ? (
              <PairingsByName placements={placementsByName(round, shown.nameOf)} />
            ) : (
              <>
                <PairingsByTable round={round} />
                <RoundNotes round={round} />
              </>
            )}
          </>
        )
      }
    </Loaded>
  );
}
