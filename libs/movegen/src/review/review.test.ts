import { loadDefaultLexicon } from '@istaka/default-lexicon';
import { EMPTY_BOARD, TURKISH, layTiles, rackTilesOf, tilesBeyond } from '@istaka/rules';
import {
  TURKISH_LEAVES,
  TURKISH_WIN_MODEL,
  analyseTurn,
  buildWordGraph,
  equityStrategy,
  figuresOfPlay,
  generatePlays,
  greedyStrategy,
  meanWithError,
  outcomeOf,
  rackSpread,
  reviewGame,
  selfPlay,
  turnsOfSelfPlay,
  weighEvidence,
  worthOfLeave,
  type PlayFigures,
  type Turn,
} from '../index.js';

const { words } = loadDefaultLexicon();
const graph = buildWordGraph(words, TURKISH);
const short = words.filter((word) => word.length <= 3);
const easy = buildWordGraph(short, TURKISH);
const simulation = { leaves: TURKISH_LEAVES, winModel: TURKISH_WIN_MODEL, samples: 10, seed: 1 };

/** The first seat plays by equity, and the second knows only the shortest words. */
function uneven(seed: number): Turn[] {
  const strategies = [equityStrategy(graph, TURKISH_LEAVES), greedyStrategy(easy)];
  return turnsOfSelfPlay(selfPlay(graph, seed, (at, seat) => strategies[seat]!(at, seat)));
}

const opening = (rack: string, word: string, withdrawn = false): Turn => ({
  ...uneven(1)[0]!,
  board: EMPTY_BOARD,
  rack: [...rack],
  move: {
    type: 'place',
    tiles: [...word].map((letter, at) => ({ square: `${'HIJKLMN'[at]}8`, letter, blank: false })),
  },
  withdrawn,
});

describe('a review', () => {
  test('ranks each move among all that there were, and gives what it lost', () => {
    const turns = uneven(1);
    const { seats } = reviewGame(graph, TURKISH_LEAVES, turns);
    expect(seats[0]).toMatchObject({ meanLost: 0, topMoves: seats[0]!.turns });
    expect(seats[1]!.meanLost).toBeGreaterThan(5);

    // Too few tiles for an exchange, so the plays are all the moves.
    const late = turns.filter(({ seat, bagCount }) => seat === 1 && bagCount > 0);
    for (const turn of late.slice(0, 4).map((each) => ({ ...each, exchangeMinimum: 99 }))) {
      const { played, rank, lost } = reviewGame(graph, TURKISH_LEAVES, [turn]).turns[0]!.judgement!;
      const equities = generatePlays(graph, turn.board, turn.rack).map(
        ({ tiles, score }) =>
          score + worthOfLeave(TURKISH_LEAVES, tilesBeyond(turn.rack, rackTilesOf(tiles))),
      );
      expect(rank).toBe(1 + equities.filter((equity) => equity > played.equity + 0.05).length);
      expect(lost).toBeCloseTo(Math.max(...equities) - played.equity, 1);
    }
  });

  test('counts a withdrawn word as a pass, unless a ruling has allowed it', () => {
    const judged = (on: typeof graph, turn: Turn) =>
      reviewGame(on, TURKISH_LEAVES, [turn]).turns[0]!.judgement!;
    const allowing = buildWordGraph([...short, 'ZJFĞVÖP'], TURKISH);
    const [stood, withdrawn] = [false, true].map((off) => opening('ZJFĞVÖP', 'ZJFĞVÖP', off));
    expect(judged(easy, withdrawn!).played).toMatchObject({ score: 0, unlisted: true });
    expect(judged(easy, stood!)).toMatchObject({ rank: 1, lost: 0, played: { unlisted: true } });
    expect(judged(allowing, withdrawn!).played).toMatchObject({ score: 160, unlisted: false });
  });

  test('calls two blanks luck, and seven cheap consonants bad luck, whatever was played', () => {
    const luck = (rack: string) =>
      reviewGame(graph, TURKISH_LEAVES, [{ ...opening(rack, ''), move: { type: 'pass' } }])
        .seats[0]!.luck;
    expect(luck('??AEKLİ').points).toBeGreaterThan(30);
    expect(luck('RRRTTTN').points).toBeLessThan(-10);
  });
});

describe('a closer look at a turn', () => {
  test('simulates the move that was made, once, beside the best', () => {
    for (const turn of uneven(2).slice(0, 2)) {
      const analysis = analyseTurn(graph, turn, simulation, 0);
      const played = analysis.kind === 'simulation' ? analysis.moves.filter((m) => m.played) : [];
      expect(played.map(({ move }) => move)).toEqual([turn.move]);
    }
  });

  test("solves an endgame for the first seat, and the last move's value is the game's result", () => {
    for (const seed of [1, 2, 3, 4]) {
      const made = [...selfPlay(graph, seed)];
      const [before, last] = turnsOfSelfPlay(made).slice(-2) as [Turn, Turn];
      const { lead, score, move, rack, otherRack, seat } = made.at(-1)!;
      const left = tilesBeyond(rack, move.type === 'place' ? rackTilesOf(move.tiles) : []);
      const spread = (seat === 0 ? 1 : -1) * (lead + score + rackSpread(left, otherRack, TURKISH));
      const exactly = { spread, proven: true, lower: spread, upper: spread };
      expect(analyseTurn(graph, last, simulation, 9999)).toMatchObject({ afterPlayed: exactly });
      if (before.bagCount > 0) continue;
      expect(analyseTurn(graph, before, simulation, 9999)).toMatchObject({
        afterPlayed: outcomeOf(graph, last, 9999),
      });
    }
  });

  test('never calls a search that was cut short proven, and its bounds hold for either seat', () => {
    const turn = turnsOfSelfPlay(selfPlay(graph, 1)).find(({ bagCount }) => bagCount === 0)!;
    expect(outcomeOf(graph, turn, 0).proven).toBe(false);
    const [own, mirrored] = [0, 1].map((seat) => outcomeOf(graph, { ...turn, seat }, 100));
    const negated = (bound: number | null) => bound && -bound;
    expect([mirrored!.lower, mirrored!.upper]).toEqual([own!.upper, own!.lower].map(negated));
  });

  test("gives the move made its own bounds, also where it is the search's guess", () => {
    const turn = turnsOfSelfPlay(selfPlay(graph, 1)).find(({ bagCount }) => bagCount === 0)!;
    const guessed = analyseTurn(graph, turn, simulation, 30);
    const { move, score } = (guessed.kind === 'endgame' ? guessed.line : [])[0]!;
    const tiles = move.type === 'place' ? move.tiles : [];
    const next = {
      ...turn,
      seat: 1 - turn.seat,
      board: layTiles(turn.board, tiles, TURKISH),
      rack: turn.otherRack!,
      lead: -turn.lead - score,
    };
    expect(analyseTurn(graph, { ...turn, move }, simulation, 30)).toMatchObject({
      best: { proven: false },
      afterPlayed: outcomeOf(graph, next, 30),
    });
  });
});

describe('evidence on fair play', () => {
  const vocabulary = { graph, easy, everyday: new Set(short) };
  const figuresOf = (turns: Turn[], seat: number) =>
    figuresOfPlay(vocabulary, TURKISH_LEAVES, turns, seat);
  let finder: PlayFigures[], weak: PlayFigures[];
  beforeAll(() => {
    const games = Array.from({ length: 39 }, (_, seed) => uneven(seed));
    finder = games.map((turns) => figuresOf(turns, 0)!);
    weak = games.map((turns) => figuresOf(turns, 1)!);
  });
  const peers = () => Array.from({ length: 12 }, (_, at) => weak.slice(3 * at + 3, 3 * at + 6));
  const standings = (games: PlayFigures[], others: PlayFigures[][]) =>
    Object.values(weighEvidence(games, others).measures).map(({ standing }) => standing);

  test('marks a finder among weak players, and not one of their own', () => {
    expect(standings(finder.slice(0, 3), peers())).toEqual([
      'above',
      'below',
      'above',
      null,
      'within',
    ]);
    expect(standings(weak.slice(0, 3), peers())).toEqual([
      'within',
      'within',
      'within',
      null,
      'within',
    ]);
  });

  test('marks nothing with too few games or too few peers', () => {
    const nothing = [null, null, null, null, null];
    expect(standings(finder.slice(0, 2), peers())).toEqual(nothing);
    expect(standings(finder, peers().slice(0, 9))).toEqual(nothing);
    expect(standings([], peers())).toEqual(nothing);
  });

  test('shows a few peers all the same, with a range that is the wider for it', () => {
    const [none, few, many] = [2, 3, 12].map(
      (count) => weighEvidence(finder, peers().slice(0, count)).measures,
    );
    expect([none!.equityLost.peers, none!.blanks.peers]).toEqual([null, null]);
    expect(few!.equityLost.peers!.high).toBeGreaterThan(many!.equityLost.peers!.high);
    expect(few!.blanks.peers).not.toBeNull();
  });

  test('does not mark one top play where no peer happened to find any', () => {
    const finding = (found: number) => ({ ...weak[0]!, topPlays: [3, found, found] }) as const;
    const others = Array.from({ length: 10 }, () => [finding(0)]);
    const standingOf = (...found: number[]) =>
      weighEvidence(found.map(finding), others).measures.topPlays.standing;
    expect([standingOf(1, 0, 0), standingOf(2, 2, 2)]).toEqual(['within', 'above']);
  });

  test('marks blanks only where fair draws give as many less than once in 200 times', () => {
    // Each game is one in which they had an even chance of either blank.
    const standingOf = (...drawn: number[]) =>
      weighEvidence(
        drawn.map((count) => ({ ...weak[0]!, blanks: [count, 1, 0.5] })),
        peers(),
      ).measures.blanks.standing;
    // Of ten blanks, nine or more come 11 times in 1,024, and all ten once.
    expect([standingOf(2, 2, 2, 2, 1), standingOf(2, 2, 2, 2, 2)]).toEqual(['within', 'above']);
    // Of fourteen, twelve or more come once in 155 times.
    expect(standingOf(2, 2, 2, 2, 2, 1, 1)).toBe('within');
  });

  test("gives Wilson's interval for a share, and Student's for a mean", () => {
    const game = { ...finder[0]!, topPlays: [10, 8, 8], seconds: [10, 55, 385] } as const;
    const { topPlays, seconds } = weighEvidence([game], []).measures;
    const near = (value: number) => expect.closeTo(value, 2);
    expect(topPlays.own).toEqual({ value: 0.8, low: near(0.49), high: near(0.943) });
    expect(seconds.own).toEqual({ value: 5.5, low: near(3.334), high: near(7.666) });
    // 4, 5 and 6, for which the tables' t is 4.303.
    const { own } = weighEvidence([{ ...game, seconds: [3, 15, 77] }], []).measures.seconds;
    expect(own!.high).toBeCloseTo(5 + 4.303 / Math.sqrt(3), 1);
  });

  test('expects as many blanks as fair draws give', () => {
    const excesses = [...finder, ...weak].map(({ blanks }) => blanks[0] - blanks[1]);
    const { mean, error } = meanWithError(excesses);
    expect(Math.abs(mean)).toBeLessThan(3 * error);
    expect(weighEvidence([...finder, ...weak], []).expectedBlanks / 39).toBeCloseTo(2, 0);
  });

  test('leaves out a game in which many racks are unknown', () => {
    const turns = uneven(1).map((turn, at): Turn =>
      at < 6 ? { ...turn, gap: 'unknown-rack' } : turn,
    );
    expect(figuresOf(turns, 0)).toBeNull();
  });
});
