import type { Standings, Tournament } from '@istaka/contracts';
import { createTranslator } from 'next-intl';
import type { ReactNode } from 'react';
import { compiled } from '../../i18n/compiled.js';
import tournaments from '../../messages/tournaments.tr.js';
import { signed } from '../../ui/signed.js';
import { dotted, entrantNames } from '../players/index.js';
import { divisionTitle } from '../tournaments/index.js';
import { Box, COLOURS, drawCard, Line, Signature, t } from './card.js';
import { loadIdentity } from './identity.js';

const ROWS = 5;

const titles = createTranslator({ locale: 'tr', messages: compiled(tournaments.divisionTitles) });
const day = new Intl.DateTimeFormat('tr', { dateStyle: 'long', timeZone: 'UTC' });

function stageOf({ status, settings, venue }: Tournament, { rounds }: Standings): string {
  if (status === 'finished' || status === 'cancelled') return t(status);
  if (rounds > 0) return t('round', { round: rounds });
  return dotted(day.format(new Date(settings.startsOn)), venue);
}

/** The top of a division's table, or before the first round how many have entered. */
export async function standingsPicture(
  tournament: Tournament,
  standings: Standings,
): Promise<Response> {
  const { name, divisions, entrants } = tournament;
  const division = divisions.length > 1 && divisions[standings.division - 1]?.name;
  const names = entrantNames(entrants);
  const top = standings.rounds > 0 ? standings.players.slice(0, ROWS) : [];
  const table: ReactNode = top.map(({ entrant, rank, wins, losses, spread }) => (
    <Box key={entrant} padding="7px 0" fontSize={36} borderTop={`2px solid ${COLOURS.line}`}>
      <Box width={70} color={COLOURS.bright}>
        {rank ?? '–'}
      </Box>
      <Line flex={1}>{names.get(entrant) ?? ''}</Line>
      <Box width={230} justifyContent="flex-end">
        {t('record', { wins, losses })}
      </Box>
      <Box width={170} justifyContent="flex-end" color={COLOURS.muted}>
        {signed(Math.round(spread))}
      </Box>
    </Box>
  ));
  return drawCard(
    <>
      <Box flexDirection="column">
        <Line fontSize={54}>{name}</Line>
        <Line fontSize={30} color={COLOURS.muted}>
          {dotted(division && divisionTitle(division, titles), stageOf(tournament, standings))}
        </Line>
      </Box>
      <Box flexDirection="column" fontSize={84}>
        {top.length > 0 ? table : t('entrants', { count: entrants.length })}
      </Box>
      <Signature identity={await loadIdentity()} />
    </>,
    { justifyContent: 'space-between' },
  );
}
