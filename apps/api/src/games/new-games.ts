import { BOT_PLAYER_ID } from '@istaka/contracts';
import { isRefusal, type Unit } from '@istaka/event-store';
import { seedHashOf } from '@istaka/record';
import {
  DEFAULT_BOT_LEVEL,
  RULES_VERSION,
  openMinutesFor,
  type GameOrigin,
  type GameSetup,
  type TileSetId,
} from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { Lexicons } from '../lexicons/index.js';
import { nodeCryptography, refuse, type Refusable } from '../platform/index.js';
import { newGameId, newSeed } from './game-randomness.js';
import { GameWriter } from './game-writer.js';
import { GAME, type GameStream } from './game.aggregate.js';

export interface NewGame extends Pick<
  GameSetup,
  'kind' | 'players' | 'rated' | 'rules' | 'botLevel'
> {
  /** For a game whose id follows from something else. */
  readonly id?: string;
  readonly origin?: GameOrigin;
  /** A score-only game whose racks may be written down before it has its result. */
  readonly isUnderway?: boolean;
  /** Its players may not be there when it is dealt, so its clocks wait for them. */
  readonly awaitsOpening?: boolean;
  /** Turkish, if left out. */
  readonly tileSet?: TileSetId;
  /** The current one, if left out. With null, no words are judged. */
  readonly lexicon?: string | null;
}

/** The one way to set up a game, whichever way it comes in. */
@Injectable()
export class NewGames {
  constructor(
    private readonly writer: GameWriter,
    private readonly lexicons: Lexicons,
  ) {}

  async create(unit: Unit, game: NewGame): Promise<Refusable<GameStream>> {
    const { id = newGameId(), kind, players, rules, origin = null, tileSet = 'turkish' } = game;
    const isOnline = kind === 'online';
    if (isOnline && rules.starter !== 'draw' && !players.includes(rules.starter)) {
      return refuse('unknown-player', { detail: 'The starter is not one of the players' });
    }
    const lexicon = game.lexicon === null ? null : await this.lexicons.choose(game.lexicon);
    if (isRefusal(lexicon)) return lexicon;

    const bots = players.flatMap((player, seat) =>
      isOnline && player === BOT_PLAYER_ID ? seat : [],
    );
    const { botLevel } = game;
    if (botLevel && bots.length === 0) return refuse('bot-not-seated');
    // A game with tiles to hide commits to a fresh seed.
    const seed = kind === 'score-only' && !game.isUnderway ? null : newSeed();
    const data: GameSetup = {
      kind,
      players,
      bots,
      ...(botLevel && botLevel !== DEFAULT_BOT_LEVEL && { botLevel }),
      ...(game.awaitsOpening && { openMinutes: openMinutesFor(rules) }),
      rated: game.rated && !players.includes(BOT_PLAYER_ID),
      rules,
      rulesVersion: RULES_VERSION,
      tileSet,
      board: 'standard',
      lexicon,
      seedHash: seed && seedHashOf(nodeCryptography, seed),
      origin,
    };
    const stream = unit.create(GAME, id, seed);
    stream.append([{ type: 'GameCreated', data }]);
    if (bots.length === 0) return stream;
    const joins = bots.map((seat) => ({ type: 'join', seat, entropy: null }) as const);
    return (await this.writer.decide(stream, joins)) ?? stream;
  }
}
