import { layTiles, rackTilesOf } from '../board.js';
import { removeTiles, sortTiles, type Tile } from '../tiles.js';
import { changed } from './changed-state.js';
import type { PlayEvent } from './events.js';
import { seatAt, tileSetOf, type GameState, type Seat } from './state.js';
import { activeSeats, seatAfter } from './turn-order.js';

type EventOf<Type> = Extract<PlayEvent, { type: Type }>;

export function evolvePlay(state: GameState, event: PlayEvent, now: number): GameState {
  switch (event.type) {
    case 'PlayerJoined':
      return changeSeat(state, event.data.seat, () => ({
        joined: true,
        entropy: event.data.entropy,
      }));
    case 'TilesDrawn':
      return draw(state, event);
    case 'GameStarted':
      return restartTimer({ ...state, started: true, toMove: event.data.starter }, now);
    case 'GameOpened':
      return open({ ...state, openings: [...state.openings, state.version] }, event.data.seat, now);
    case 'TilesPlaced':
      return endTurn(place(takeTurn(state, event.data, now), event));
    case 'TurnPassed':
      return endTurn(
        changeSeat(takeTurn(state, event.data, now), event.data.seat, (seat) => ({
          passRun: seat.passRun + 1,
          scorelessRun: seat.scorelessRun + 1,
        })),
      );
    case 'TilesExchanged':
      return endTurn(exchange(takeTurn(state, event.data, now), event));
    case 'PlayChallenged':
      return challenge(state, event, now);
    case 'PlayAccepted':
      return { ...charge(state, event.data, now), openPlay: null };
    case 'PlayerLeft':
      return leave(open(state, event.data.seat, now), event, now);
  }
}

function changeSeat(
  state: GameState,
  index: number,
  change: (seat: Seat) => Partial<Seat>,
): GameState {
  const seat = seatAt(state, index);
  return changed(state, { seats: state.seats.with(index, { ...seat, ...change(seat) }) });
}

function without(tiles: readonly Tile[], taken: readonly Tile[]): Tile[] {
  const left = removeTiles(tiles, taken);
  if (!left) throw new Error('An event moves a tile that is not there');
  return left;
}

function restartTimer(state: GameState, now: number): GameState {
  return changed(state, { timer: { ...state.timer, bankedMs: 0, since: now } });
}

/** The last to open the game starts the clock of the player to move. */
function open(state: GameState, seat: number, now: number): GameState {
  if (!state.unopened.includes(seat)) return state;
  const opened = { ...state, unopened: state.unopened.filter((each) => each !== seat) };
  return opened.unopened.length > 0 ? opened : restartTimer(opened, now);
}

function charge(state: GameState, turn: EventOf<'TurnPassed'>['data'], now: number): GameState {
  return changeSeat(restartTimer(open(state, turn.seat, now), now), turn.seat, (seat) => ({
    usedMs: seat.usedMs + turn.elapsedMs,
  }));
}

function takeTurn(state: GameState, turn: EventOf<'TurnPassed'>['data'], now: number): GameState {
  return { ...charge(state, turn, now), turns: state.turns + 1, openPlay: null };
}

function endTurn(state: GameState): GameState {
  return {
    ...state,
    toMove: seatAfter(state, state.toMove),
    lastRound: state.lastRound?.filter((seat) => seat !== state.toMove) ?? null,
  };
}

function draw(state: GameState, { data, sealed }: EventOf<'TilesDrawn'>): GameState {
  const counted = { ...state, tilesDrawn: state.tilesDrawn + data.count };
  if (data.purpose === 'start') return counted;
  const tileSet = tileSetOf(state);
  const left = without(state.bag, sealed.tiles);
  const bag = state.setAside.length > 0 ? sortTiles([...left, ...state.setAside], tileSet) : left;
  const lastRoundBegins = bag.length === 0 && state.setup.rules.ending === 'last-round';
  return {
    ...changeSeat(counted, data.seat, (seat) => ({
      rack: sortTiles([...seat.rack, ...sealed.tiles], tileSet),
    })),
    bag,
    setAside: [],
    openPlay: state.openPlay && { ...state.openPlay, drawn: sealed.tiles },
    lastRound: lastRoundBegins ? activeSeats(state) : null,
  };
}

function place(state: GameState, { data }: EventOf<'TilesPlaced'>): GameState {
  const seats = state.seats.map((seat) => ({ ...seat, passRun: 0, scorelessRun: 0 }));
  const openPlay = {
    seat: data.seat,
    words: data.words.map(({ word }) => word),
    drawn: [],
    boardBefore: state.board,
    seatsBefore: state.seats,
  };
  return {
    ...changeSeat({ ...state, seats }, data.seat, (seat) => ({
      rack: without(seat.rack, rackTilesOf(data.tiles)),
      score: seat.score + data.score,
      bestPlay:
        data.score > (seat.bestPlay?.score ?? 0)
          ? { word: openPlay.words[0] ?? '', score: data.score, turn: state.turns }
          : seat.bestPlay,
    })),
    board: layTiles(state.board, data.tiles, tileSetOf(state)),
    openPlay: state.setup.rules.challenge === 'void' ? null : openPlay,
  };
}

function exchange(state: GameState, { data, sealed }: EventOf<'TilesExchanged'>): GameState {
  const seats = state.seats.map((seat) => ({ ...seat, passRun: 0 }));
  return changeSeat({ ...state, seats, setAside: sealed.tiles }, data.seat, (seat) => ({
    rack: without(seat.rack, sealed.tiles),
    scorelessRun: seat.scorelessRun + 1,
  }));
}

function challenge(state: GameState, { data }: EventOf<'PlayChallenged'>, now: number): GameState {
  const play = state.openPlay;
  if (!play) throw new Error('An event challenges a play that is not open');
  const charged = takeTurn(state, data, now);

  if (data.valid) {
    const paid = changeSeat(charged, play.seat, (seat) => ({ score: seat.score + data.bonus }));
    if (!data.turnLost) return paid;
    return endTurn(changeSeat(paid, data.seat, () => ({ scorelessRun: 1 })));
  }

  const seats = charged.seats.map((seat, index) => {
    const before = play.seatsBefore[index] ?? seat;
    return index === play.seat
      ? { ...before, passRun: 0, usedMs: seat.usedMs, scorelessRun: before.scorelessRun + 1 }
      : { ...seat, scorelessRun: before.scorelessRun };
  });
  return {
    ...charged,
    seats,
    board: play.boardBefore,
    bag: sortTiles([...state.bag, ...play.drawn], tileSetOf(state)),
    lastRound: play.drawn.length > 0 ? null : state.lastRound,
  };
}

function leave(state: GameState, { data }: EventOf<'PlayerLeft'>, now: number): GameState {
  const left = {
    ...state,
    leavers: [...state.leavers, data.seat],
    lastRound: state.lastRound?.filter((seat) => seat !== data.seat) ?? null,
  };
  return data.seat === state.toMove ? endTurn(charge(left, data, now)) : left;
}
