import type { Division, PlayerId, Round } from '../division.js';
import { withLookAhead } from './look-ahead.js';
import { cheapestMatching, type Field } from './matching.js';
import { historyOf, pairsAmong, type History } from './history.js';
import type { Bye, Draw } from './pairing.js';
import { inOrderOfPlay } from './starts.js';

/** A pair, starter first, or one player who has the bye. */
type Fixture = PlayerId[];
type IsDue = (a: PlayerId, b: PlayerId) => boolean;

/** The next round of `cycles` games between every two players, or nothing when all are paired. */
export function roundRobin(
  division: Division,
  players: readonly PlayerId[],
  cycles: number,
): Draw | undefined {
  const { entrants } = division;
  const rounds = division.rounds.map(withoutVoidGames);
  // A forfeit uses up a fixture, though it is no meeting.
  const history = historyOf(rounds.map(withoutForfeits));
  const met = (a: PlayerId, b: PlayerId): number[] => history(a).met.get(b) ?? [];
  const cycle = pairsAmong(players).reduce(
    (least, [a, b]) => Math.min(least, met(a, b).length),
    cycles,
  );
  if (cycle === cycles) return undefined;
  const isDue: IsDue = (a, b) => met(a, b).length === cycle;

  // Whoever leaves keeps their place in the schedule, so that nobody else's games move.
  const active = new Set(players);
  const scheduled = entrants
    .filter(({ id }) => active.has(id) || history(id).met.size + history(id).byes.length > 0)
    .sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0))
    .map(({ id }) => id);
  const schedule = bergerTables(scheduled);
  const nonePinned = entrants.every(({ id, withdrawn }) => withdrawn || active.has(id));
  const next =
    nonePinned && followsSchedule(rounds, schedule)
      ? schedule.find((fixtures) => isAllDue(fixtures, active, isDue))
      : undefined;
  const draw = next ? scheduledDraw(next, active) : catchUpDraw(players, isDue, history);
  const tables = draw.tables.map((table) => {
    const last = lastMeeting(rounds, table);
    return last ? last.toReversed() : next ? table : inOrderOfPlay(table, history, 0);
  });
  return { ...draw, tables };
}

/** A void game is a table with no seats. Its fixture is due again. */
function withoutVoidGames(round: Round): Round {
  return { ...round, tables: round.tables.filter(({ seats }) => seats.length > 0) };
}

function withoutForfeits(round: Round): Round {
  const tables = round.tables.map((table) => ({
    ...table,
    seats: table.seats.map(({ player }) => ({ player })),
  }));
  return { ...round, tables };
}

/** The circle method, with the starts that leave nobody more than one out of balance. */
function bergerTables(players: readonly PlayerId[]): Fixture[][] {
  const circle = players.length - 1 + (players.length % 2);
  const fixture = (slots: number[], turn: number): Fixture =>
    (turn % 2 === 0 ? slots : slots.toReversed()).flatMap((slot) => players[slot] ?? []);
  return Array.from({ length: circle }, (_, round) => {
    const pivot = (round * (circle + 1)) / 2;
    return Array.from({ length: (circle + 1) / 2 }, (_, step) =>
      step === 0
        ? fixture([pivot % circle, circle], round)
        : fixture([(pivot + step) % circle, (pivot - step + circle) % circle], 0),
    );
  });
}

function followsSchedule(rounds: readonly Round[], schedule: Fixture[][]): boolean {
  const key = (players: PlayerId[]): string => JSON.stringify(players.toSorted());
  const turnOf = new Map(schedule.flatMap((all, turn) => all.map((one) => [key(one), turn])));
  return rounds.every(({ tables }) => {
    const turns = tables.map(({ seats }) => turnOf.get(key(seats.map(({ player }) => player))));
    return new Set(turns).size <= 1;
  });
}

function isAllDue(fixtures: Fixture[], active: Set<PlayerId>, isDue: IsDue): boolean {
  const games = fixtures.flatMap((fixture) => pairsAmong(fixture.filter((id) => active.has(id))));
  return games.length > 0 && games.every(([a, b]) => isDue(a, b));
}

function scheduledDraw(fixtures: Fixture[], active: Set<PlayerId>): Draw {
  const draw: Draw = { tables: [], byes: [] };
  for (const fixture of fixtures) {
    const present = fixture.filter((player) => active.has(player));
    const reason = fixture.length === 1 ? 'round-robin-turn' : 'opponent-withdrawn';
    if (present.length === 2) draw.tables.push(present);
    else draw.byes.push(...present.map((player): Bye => ({ player, reason })));
  }
  return draw;
}

/** Off the schedule, after a late entry or a round paired by hand: as many due games as will fit. */
function catchUpDraw(players: readonly PlayerId[], isDue: IsDue, history: History): Draw {
  const fewestByes = Math.min(...players.map((player) => history(player).byes.length));
  const isRepeat = (a: number, b: number): boolean => {
    const [one = '', other] = [players[a], players[b]];
    return other === undefined ? history(one).byes.length > fewestByes : !isDue(one, other);
  };
  const field: Field = {
    size: players.length + (players.length % 2),
    endsInBye: players.length % 2 === 1,
    isRepeat,
    areLevel: () => false,
    cost: (a, b) => Number(isRepeat(a, b)) * (b < players.length ? 2 : 1),
  };
  const draw = { tables: Array<PlayerId[]>(), byes: Array<Bye>(), resting: Array<PlayerId>() };
  for (const [a, b] of withLookAhead(field, cheapestMatching(field, Infinity), Infinity)) {
    const group = [a, b].flatMap((slot) => players[slot] ?? []);
    if (isRepeat(a, b)) draw.resting.push(...group);
    else if (group.length === 2) draw.tables.push(group);
    else draw.byes.push(...group.map((player): Bye => ({ player, reason: 'round-robin-turn' })));
  }
  return draw;
}

function lastMeeting(rounds: readonly Round[], pair: PlayerId[]): PlayerId[] | undefined {
  return rounds
    .flatMap(({ tables }) => tables)
    .findLast(({ seats }) => seats.every(({ player }) => pair.includes(player)))
    ?.seats.map(({ player }) => player);
}
