import { BOT_PLAYER_ID } from '@istaka/contracts';
import type { Move } from '@istaka/rules';
import { isDeepStrictEqual } from 'node:util';
import type { Log, LoggedEvent } from '../evidence.js';
import { groupBy, isAnswered, type AnsweredCall, type Call } from '../history.js';

const sorted = (items: readonly string[]): string => [...items].sort().join();

/** The same text for a move as it was sent and as it was logged. */
function sentText(move: Move): string {
  if (move.type === 'exchange') return `exchange ${sorted(move.tiles)}`;
  if (move.type !== 'place') return move.type;
  return `place ${sorted(move.tiles.map(({ square, letter }) => square + letter))}`;
}

function loggedText(event: LoggedEvent): string | null {
  switch (event.type) {
    case 'TilesPlaced':
      return sentText({ type: 'place', tiles: event.data.tiles });
    case 'TilesExchanged':
      return sentText({ type: 'exchange', tiles: event.sealed.tiles });
    case 'TurnPassed':
    case 'PlayAccepted':
      return 'pass';
    case 'PlayChallenged':
      return 'challenge';
    case 'PlayerLeft':
      return event.data.reason === 'resigned' ? 'resign' : null;
    default:
      return null;
  }
}

/** The event that a call made, if the log has it at the very place that the call asked for. */
function eventOf({ actor, request, outcome }: Call, log: Log): LoggedEvent | undefined {
  if (request.type === 'create') {
    return outcome.is === 'answered' ? log.get(outcome.receipt.stream)?.[0] : undefined;
  }
  const events = log.get(request.gameId) ?? [];
  if (request.type === 'join') {
    return events.find(
      (event) => event.type === 'PlayerJoined' && event.actor === actor && !isBotsJoin(event),
    );
  }
  // Time lost in an outage is given back just before the move.
  const next = events.slice(request.expectedVersion).find(({ type }) => type !== 'TimeCredited');
  return next?.actor === actor && loggedText(next) === sentText(request.move) ? next : undefined;
}

function nameOf({ request, key }: Call): string {
  return `The ${request.type} with key ${key}`;
}

/** Every receipt names an event of the log, and the answered command is there as it was sent. */
export function lostCalls(history: readonly Call[], log: Log): string[] {
  return history.filter(isAnswered).flatMap((call) => {
    const { stream, version, hash } = call.outcome.receipt;
    if (log.get(stream)?.[version - 1]?.hash !== hash) {
      return [`${nameOf(call)} has a receipt for ${stream} at ${version} that the log lacks`];
    }
    const stored = (eventOf(call, log)?.version ?? Infinity) <= version;
    return stored ? [] : [`${nameOf(call)} was answered, but is not in ${stream}`];
  });
}

/** One answer to a key, one key to an answer, and nothing in the log that nobody can have stored. */
export function doubledCalls(history: readonly Call[], log: Log): string[] {
  const problems: string[] = [];
  const answeredEvents = new Set<LoggedEvent | undefined>();
  const doubtfulEvents = new Set<LoggedEvent | undefined>();
  for (const calls of groupBy(history, ({ key }) => key).values()) {
    const [first, ...others] = calls.filter(({ outcome }) => outcome.is !== 'unknown');
    if (!first) {
      for (const call of calls) doubtfulEvents.add(eventOf(call, log));
    } else if (isAnswered(first)) {
      const event = eventOf(first, log);
      if (event && answeredEvents.has(event))
        problems.push(`${nameOf(first)} shares its event with another key`);
      answeredEvents.add(event);
    }
    const differs = ({ outcome }: Call): boolean =>
      outcome.is === 'answered'
        ? !isDeepStrictEqual(outcome, first?.outcome)
        : first?.outcome.is === 'answered';
    if (first && others.some(differs)) problems.push(`${nameOf(first)} got two different answers`);
  }

  for (const [gameId, events] of log) {
    for (const event of events) {
      const isCommand = ['GameCreated', 'PlayerJoined'].includes(event.type) || loggedText(event);
      // The bot makes no calls. The verifier replays them, and would find a doubled one.
      const byClient = isCommand && event.actor !== BOT_PLAYER_ID && !isBotsJoin(event);
      if (byClient && !answeredEvents.has(event) && !doubtfulEvents.has(event)) {
        problems.push(
          `${event.type} at ${event.version} of ${gameId} is from no call, or from a refused one`,
        );
      }
    }
  }
  return problems;
}

/** The bot is seated by whoever creates the game. */
function isBotsJoin(event: LoggedEvent): boolean {
  return event.type === 'PlayerJoined' && event.data.entropy === null;
}

/** A command that was answered before another was first sent comes before it in the log. */
export function reorderedCalls(history: readonly Call[]): string[] {
  const firstSent = new Map<string, number>();
  for (const { key, sentAt } of history)
    firstSent.set(key, Math.min(sentAt, firstSent.get(key) ?? sentAt));
  const versionOf = (call: AnsweredCall): number => call.outcome.receipt.version;
  const games = groupBy(history.filter(isAnswered), ({ outcome }) => outcome.receipt.stream);
  return [...games.values()].flatMap((calls) =>
    calls.flatMap((later) => {
      const sentAt = firstSent.get(later.key) ?? later.sentAt;
      const overtaken = calls.find(
        (call) => call.endedAt < sentAt && versionOf(call) >= versionOf(later),
      );
      return overtaken
        ? [`${nameOf(later)} is logged before ${overtaken.key}, which was answered first`]
        : [];
    }),
  );
}

/** An outage is a 503 or silence. Any other 5xx is a bug. */
export function failedCalls(history: readonly Call[]): string[] {
  return history.flatMap((call) => {
    const status = call.outcome.is === 'unknown' ? call.outcome.status : null;
    return status === null || status === 503 ? [] : [`${nameOf(call)} got status ${status}`];
  });
}

/** The commands whose caller was left in doubt although they had been stored: the hard case. */
export function countStoredInDoubt(history: readonly Call[], log: Log): number {
  const stored = history.filter((call) => {
    const event = call.outcome.is === 'unknown' ? eventOf(call, log) : undefined;
    return event && Date.parse(event.time) <= performance.timeOrigin + call.endedAt;
  });
  return new Set(stored.map(({ key }) => key)).size;
}
