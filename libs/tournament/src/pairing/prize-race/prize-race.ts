import type { PlayerId } from '../../division.js';
import { DEFAULT_SCORING_RULES } from '../../standings/scoring-rules.js';
import type { Standing } from '../../standings/standings.js';
import { drawOf, withFewestByes } from '../byes.js';
import { clubmatesIn } from '../clubmates.js';
import { playersOf } from '../field.js';
import { DEFAULT_GIBSON_RULE } from '../gibson.js';
import type { History } from '../history.js';
import { inTwos } from '../king-of-the-hill.js';
import { cheapestMatching, DEFAULT_WINDOW } from '../matching.js';
import type { Bye, Draw, PairingRequest } from '../pairing.js';
import type { OpenPlay } from '../open-play.js';
import { inSlotOrder, raceFieldOf } from './race-field.js';
import type { Runner } from './race.js';
import { reasonsFor } from './reasons.js';
import { runnersOf } from './runners.js';

/** Pairs by the chances of a prize. Those who are `pinned` are in the race, but not in the draw. */
export function prizeRace(
  ranked: readonly Standing[],
  pinned: ReadonlySet<PlayerId>,
  history: History,
  request: PairingRequest,
  open: OpenPlay,
): Draw {
  const { rules = DEFAULT_SCORING_RULES, gibson = DEFAULT_GIBSON_RULE } = request;
  const roundsLeft = Math.max(1, request.roundsLeft ?? 1);
  const prizes = Math.min(gibson.prizes, ranked.length);
  // No lead in spread is safe where another tie-break comes first.
  const swing = rules.tieBreaks[0] === 'spread' ? gibson.threshold : Infinity;
  const { runners, runs } = runnersOf(ranked, prizes, { rules, open, roundsLeft, swing });

  const free = runners.filter(({ player }) => !pinned.has(player));
  const takers = free.length % 2 === 1 ? byeTakers(free, history) : [];
  const settledBye = takers.length === 1 ? takers : [];
  const playing = free.filter((runner) => !settledBye.includes(runner));
  const hill = roundsLeft === 1 ? contendersInTwos(playing) : [];
  const onHill = new Set(hill.flat());
  const slots = inSlotOrder(playing.filter(({ player }) => !onHill.has(player)));
  const field = raceFieldOf(slots, {
    prizes,
    history,
    areClubmates: clubmatesIn(request.clubs),
    mayHaveBye: new Set(takers.map(({ player }) => player)),
  });
  const matched = playersOf(slots, cheapestMatching(field, request.window ?? DEFAULT_WINDOW));

  const groups = [...hill, ...matched, ...settledBye.map(({ player }) => [player])];
  const { tables, byes } = drawOf(groups, free, history);
  const gibsonized = free.flatMap(({ player, status }) => (status === 'gibsonized' ? player : []));
  const chances = runners.map(({ wins, place, ...chance }) => chance);
  const terms = { prizes, roundsLeft, runs };
  return {
    tables,
    byes: byes.map((bye): Bye =>
      gibsonized.includes(bye.player) ? { ...bye, reason: 'gibson' } : bye,
    ),
    gibsonized,
    race: { ...terms, chances, reasons: reasonsFor(tables, runners, terms) },
  };
}

/** Nobody has a bye while another has had fewer, and a contender only if nobody else is due. */
function byeTakers(runners: readonly Runner[], history: History): Runner[] {
  const due = withFewestByes(runners, history);
  const isGibsonized = ({ status }: Runner): boolean => status === 'gibsonized';
  const leader = due.findLast(isGibsonized);
  if (leader && runners.filter(isGibsonized).length % 2 === 1) return [leader];
  const harmless = due.filter(({ status }) => status !== 'contender');
  return harmless.length > 0 ? harmless : due.slice(-1);
}

/** King of the hill. The last of an odd number is left to the matching. */
function contendersInTwos(runners: readonly Runner[]): PlayerId[][] {
  const contenders = runners.flatMap(({ player, status }) =>
    status === 'contender' ? player : [],
  );
  return inTwos(contenders).filter((pair) => pair.length === 2);
}
