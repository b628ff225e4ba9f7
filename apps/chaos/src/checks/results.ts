import type { Log, LoggedEvent, Standing } from '../evidence.js';

const TOLERANCE = 1e-6;

function allOf<Type extends LoggedEvent['type']>(
  events: readonly LoggedEvent[],
  type: Type,
): Extract<LoggedEvent, { type: Type }>[] {
  return events.filter(
    (event): event is Extract<LoggedEvent, { type: Type }> => event.type === type,
  );
}

/** Every game was played to its end and nobody ruled on it, so each has one of both events. */
export function missettledGames(log: Log): string[] {
  return [...log].flatMap(([gameId, events]) =>
    (['GameEnded', 'GameSettled'] as const).flatMap((type) => {
      const count = allOf(events, type).length;
      return count === 1 ? [] : [`${gameId} has ${type} ${count} times`];
    }),
  );
}

/** Elo as docs/ratings.md states it, written apart from the product's so that each checks the other. */
function expectedStandings(log: Log): Map<string, Omit<Standing, 'playerId'>> {
  const results = [...log.values()].flatMap((events) => {
    const [setup] = allOf(events, 'GameCreated');
    const [ending] = allOf(events, 'GameEnded');
    const [settlement] = allOf(events, 'GameSettled');
    if (!setup?.data.rated || !ending || !settlement) return [];
    return [{ ...ending.data, players: setup.data.players, seats: settlement.data.seats }];
  });
  results.sort(
    (a, b) => a.playedOn.localeCompare(b.playedOn) || a.recordingNumber - b.recordingNumber,
  );

  const standings = new Map<string, Omit<Standing, 'playerId'>>();
  for (const { players, seats } of results) {
    const table = players.map((id, seat) => ({
      id,
      place: seats[seat]?.place ?? NaN,
      ...(standings.get(id) ?? { rating: 1500, games: 0 }),
    }));
    for (const me of table) {
      let surprise = 0;
      for (const other of table.filter((each) => each !== me)) {
        const actual = (Math.sign(other.place - me.place) + 1) / 2;
        surprise += actual - 1 / (1 + 10 ** ((other.rating - me.rating) / 400));
      }
      const change = ((me.games < 30 ? 40 : 20) * surprise) / (table.length - 1);
      standings.set(me.id, { rating: me.rating + change, games: me.games + 1 });
    }
  }
  return standings;
}

export function misratedPlayers(log: Log, leaderboard: readonly Standing[]): string[] {
  const expected = expectedStandings(log);
  const shown = new Map(leaderboard.map((standing) => [standing.playerId, standing]));
  const describe = (standing?: Omit<Standing, 'playerId'>): string =>
    standing ? `${standing.rating} after ${standing.games} games` : 'no rating';
  return [...new Set([...expected.keys(), ...shown.keys()])].flatMap((id) => {
    const [due, has] = [expected.get(id), shown.get(id)];
    const agrees = due && has?.games === due.games && Math.abs(has.rating - due.rating) < TOLERANCE;
    return agrees ? [] : [`${id} has ${describe(has)}, but the log gives ${describe(due)}`];
  });
}
