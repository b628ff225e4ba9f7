import type { GameCommand, GameContext, Move } from '../game/commands.js';
import { decideGame } from '../game/decide.js';
import type { GameSetup, Remedy, StampedGameEvent } from '../game/events.js';
import { evolveGame } from '../game/evolve.js';
import { PRESETS, type GameSettings } from '../game/settings.js';
import { statusOf, type GameState } from '../game/state.js';
import { TURKISH, sortTiles } from '../tiles.js';
import { across } from './plays.js';

const WORDS = ['ADET', 'AT', 'ET', 'DE', 'ANAHTAR', 'EL', 'ALA', 'TA', 'ATA'];
const PLAYERS = ['a', 'b', 'c', 'd'];

interface Options extends Partial<GameSettings> {
  players?: number;
  kind?: GameSetup['kind'];
  openMinutes?: number;
}

/** A game under test, with a bag that deals what the test has queued, else its first tile. */
export class Table {
  events: StampedGameEvent[] = [];
  state: GameState;
  now = Date.parse('2026-03-04T10:00:00Z');
  queued: string[] = [];

  constructor({ players = 2, kind = 'online', openMinutes, ...rules }: Options = {}) {
    const data: GameSetup = {
      kind,
      players: PLAYERS.slice(0, players),
      bots: [],
      ...(openMinutes && { openMinutes }),
      rated: true,
      rules: { ...PRESETS.classic, starter: 'a', ...rules },
      tileSet: 'turkish',
      board: 'standard',
      lexicon: 'test',
      seedHash: 'test',
      origin: null,
    };
    const time = new Date(this.now).toISOString();
    this.events.push({ type: 'GameCreated', data, time, actor: 'a' });
    this.state = evolveGame(null, this.events[0]!);
  }

  /** A game in play, with the given racks. A `bag` drops every other tile from the game. */
  static withRacks(racks: string[], options: Options & { bag?: string } = {}) {
    const { bag, ...rest } = options;
    const table = new Table({ players: racks.length, ...rest }).joinAll();
    const sorted = (tiles: string) => sortTiles([...tiles], TURKISH);
    const left = [...TURKISH.bag];
    for (const tile of racks.join('')) left.splice(left.indexOf(tile), 1);
    table.state = {
      ...table.state,
      bag: bag === undefined ? left : sorted(bag),
      seats: table.state.seats.map((seat, at) => ({ ...seat, rack: sorted(racks[at]!) })),
    };
    return table;
  }

  joinAll() {
    this.state.seats.forEach((_, seat) => this.do({ type: 'join', seat, entropy: null }));
    return this;
  }

  /** Runs a command and gives its refusal's code, or null. */
  try(command: GameCommand, actor: string | null = null) {
    const time = new Date(this.now).toISOString();
    const drawnSoFar: string[] = [];
    const context: GameContext = {
      time,
      actor,
      isWord: (word) => WORDS.includes(word),
      pick: (_entropy, _number, size) => {
        const tile = this.queued.shift();
        if (!tile) return 0;
        if (size === this.state.bag.length) drawnSoFar.length = 0;
        const bag = [...this.state.bag];
        for (const drawn of drawnSoFar) bag.splice(bag.indexOf(drawn), 1);
        drawnSoFar.push(tile);
        return bag.indexOf(tile);
      },
      seed: 'seed',
      playedOn: '2026-03-04',
      recordingNumber: 1,
    };
    const decided = decideGame(this.state, [command], context);
    if (!decided.ok) return decided.code;
    this.events.push(...decided.value.events.map((event) => ({ ...event, time, actor })));
    this.state = decided.value.state;
    return null;
  }

  do(command: GameCommand, actor: string | null = null) {
    expect(this.try(command, actor)).toBeNull();
    return this;
  }

  tryMove(move: Move, seat = this.state.toMove) {
    return this.try({ type: 'move', seat, move }, PLAYERS[seat]);
  }

  move(move: Move, seat = this.state.toMove) {
    expect(this.tryMove(move, seat)).toBeNull();
    return this;
  }

  play = (from: string, word: string) => this.move({ type: 'place', tiles: across(from, word) });
  pass = () => this.move({ type: 'pass' });
  resign = (seat: number) => this.move({ type: 'resign' }, seat);
  challenge = (...words: string[]) => this.move({ type: 'challenge', words });
  settle = () => this.do({ type: 'settle' });

  wait(minutes: number) {
    this.now += minutes * 60_000;
    return this;
  }

  dispute(disputeId = 'd1', word: string | null = null, actor = 'a') {
    const kind = word ? 'word' : 'score';
    const filing = { disputeId, kind, word, turn: null, reasonHash: '' } as const;
    return this.try({ type: 'open-dispute', filing }, actor);
  }

  rule(remedies: Remedy[], { disputeId = 'd1', appeal = false } = {}) {
    const ruling = { disputeId, appeal, decision: 'upheld', reasonHash: '' } as const;
    return this.try({ type: 'rule', ruling, remedies }, 'referee');
  }

  get status() {
    return statusOf(this.state);
  }

  get types() {
    return this.events.map((event) => event.type);
  }

  rack(seat: number) {
    return this.state.seats[seat]!.rack.join('');
  }

  settled(figure: 'score' | 'place' | 'overtime' | 'played') {
    return this.state.settlement?.seats.map((seat) => seat[figure]);
  }

  get rackPoints() {
    return this.state.settlement?.seats.map((seat) => seat.rackPenalty + seat.outBonus);
  }

  get tileCount() {
    const { bag, seats, board } = this.state;
    return (
      bag.length + seats.flatMap((seat) => seat.rack).length + board.replaceAll('.', '').length
    );
  }
}
