import type { Game, PublicGame } from '@istaka/contracts';
import type { Receipt } from '@istaka/record';
import {
  BOT_PLAYER_ID,
  DEFAULT_BOT_LEVEL,
  EMPTY,
  RACK_SIZE,
  auditOf,
  awaitsAcceptance,
  awaitsOpening,
  awaitsRuling,
  boardRows,
  currentScores,
  deadlineOf,
  disputeDeadlineOf,
  endingMoves,
  isLive,
  isOver,
  isRated,
  officialSheet,
  rulesVersionOf,
  statusOf,
  tileSetOf,
  type GameSettings,
  type GameSetup,
  type GameState,
  type Tile,
} from '@istaka/rules';

/** A game as its read model holds it: what is public, and apart from that what is not. */
export interface ProjectedGame {
  readonly view: PublicGame;
  readonly racks: {
    readonly revealed: boolean;
    readonly bySeat: readonly (readonly Tile[])[];
  } | null;
}

const iso = (ms: number): string => new Date(ms).toISOString();

function positionOf(state: GameState): Pick<PublicGame, 'board' | 'bagCount'> {
  if (state.setup.kind === 'online') {
    return { board: boardRows(state.board), bagCount: state.bag.length };
  }
  const board =
    state.sheet.length > 0 ? auditOf(state, officialSheet(state).entries).board : state.board;
  const unplayed = tileSetOf(state).bag.length - board.replaceAll(EMPTY, '').length;
  return {
    board: boardRows(board),
    bagCount: Math.max(0, unplayed - RACK_SIZE * state.seats.length),
  };
}

/** In one order of keys, so that a view reads the same whether made in play or from the log. */
function rulesOf({ rules }: GameSetup): GameSettings {
  const { clock } = rules;
  return {
    ending: rules.ending,
    starter: rules.starter,
    challenge: rules.challenge,
    exchangeMinimum: rules.exchangeMinimum,
    stalemate: rules.stalemate,
    outBonus: rules.outBonus,
    clock: clock && { minutes: clock.minutes, overtimeMinutes: clock.overtimeMinutes },
    joinMinutes: rules.joinMinutes,
    disputeHours: rules.disputeHours,
  };
}

/** The wait for an opening is nobody's turn, so only a stop is told of it. */
function timerOf(state: GameState): PublicGame['timer'] {
  const { bankedMs, since, stopped } = state.timer;
  const waits = awaitsOpening(state);
  if (!isLive(state) || (waits && !stopped)) return null;
  return { bankedMs: waits ? 0 : bankedMs, since: iso(since), stopped };
}

function openingOf({ setup, started, ending, unopened, timer }: GameState): PublicGame['opening'] {
  if (!started || ending || unopened.length === 0) return undefined;
  return {
    awaited: unopened.flatMap((seat) => setup.players[seat] ?? []),
    since: iso(timer.since),
  };
}

/** Every field is named here. Nothing is made by taking secrets out of the state. */
function publicGameOf(id: string, state: GameState): PublicGame {
  const { setup, ending } = state;
  const { origin } = setup;
  const live = isLive(state);
  const scores = currentScores(state);
  const places = state.voided ? [] : (state.settlement?.seats.map((seat) => seat.place) ?? []);
  const deadline = deadlineOf(state);
  const lastMoves = endingMoves(state);
  return {
    id,
    version: state.version,
    kind: setup.kind,
    status: statusOf(state),
    rated: isRated(state),
    rules: rulesOf(setup),
    tileSet: setup.tileSet,
    lexicon: setup.lexicon,
    seedHash: setup.seedHash,
    origin: origin && { kind: origin.kind, id: origin.id, round: origin.round },
    createdAt: state.createdAt,
    toMove: live ? (setup.players[state.toMove] ?? null) : null,
    turns: state.turns,
    ...positionOf(state),
    seats: state.seats.map((seat, at) => ({
      playerId: seat.playerId,
      score: scores[at] ?? 0,
      rackCount: seat.rack.length,
      place: places[at],
      joined: seat.joined,
      entropy: seat.entropy,
      left: state.leavers.includes(at),
      usedMs: seat.usedMs,
    })),
    lastRound: live
      ? (state.lastRound?.flatMap((seat) => setup.players[seat] ?? []) ?? null)
      : null,
    challengeable: live ? (state.openPlay?.words ?? null) : null,
    awaitsAcceptance: live && awaitsAcceptance(state),
    endingMoves: lastMoves.length > 0 ? lastMoves : undefined,
    timer: timerOf(state),
    opening: openingOf(state),
    deadline: deadline === null ? null : iso(deadline),
    ending: ending && {
      reason: ending.reason,
      playedOn: ending.playedOn,
      disputeDeadline: iso(disputeDeadlineOf(state) ?? 0),
    },
    voidReason: state.voided,
    copyOf: state.copyOf ?? undefined,
    disputes: { total: state.disputes.length, open: state.disputes.filter(awaitsRuling).length },
    rulesVersion: rulesVersionOf(setup),
    botLevel: setup.bots.length > 0 ? (setup.botLevel ?? DEFAULT_BOT_LEVEL) : undefined,
  };
}

/**
 * As in the log, a game of 0.1.0 names no rules version, and no game names the bot's default level.
 * So an upgrade has no row to rewrite.
 */
export type StoredView = Omit<PublicGame, 'rulesVersion'> & { readonly rulesVersion?: number };

/** Stands for a view that is made when it is read. What queries read of a view is here, or null. */
export type ViewStub = Pick<StoredView, 'origin'>;

export function fromStored(view: StoredView): PublicGame {
  const hasBot =
    view.kind === 'online' && view.seats.some(({ playerId }) => playerId === BOT_PLAYER_ID);
  return {
    ...view,
    rulesVersion: rulesVersionOf({ rulesVersion: view.rulesVersion }),
    botLevel: hasBot ? (view.botLevel ?? DEFAULT_BOT_LEVEL) : undefined,
  };
}

/** A command's answer and its read model are made from the same state. */
const projected = new WeakMap<GameState, ProjectedGame>();

export function projectGame(id: string, state: GameState): ProjectedGame {
  const known = projected.get(state);
  if (known?.view.id === id) return known;
  const racks = { revealed: isOver(state), bySeat: state.seats.map((seat) => seat.rack) };
  const game = {
    view: publicGameOf(id, state),
    racks: state.setup.kind === 'online' ? racks : null,
  };
  projected.set(state, game);
  return game;
}

/** The public view, with the viewer's own rack added, or everyone's once the game is over. */
export function gameFor(
  viewerId: string | null,
  { view, racks }: ProjectedGame,
  receipt: Receipt,
): Game {
  const seats = view.seats.map((seat, at) =>
    racks && (racks.revealed || seat.playerId === viewerId)
      ? { rack: racks.bySeat[at], ...seat }
      : seat,
  );
  return Object.assign({}, view, { seats, receipt });
}
