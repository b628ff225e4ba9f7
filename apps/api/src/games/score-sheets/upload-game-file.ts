import {
  nameSchema,
  type PlayerChoice,
  type UploadGameQuery,
  type UploadedGame,
} from '@istaka/contracts';
import { EventStore, isRefusal, type Unit } from '@istaka/event-store';
import { readGcg, type GcgGame } from '@istaka/formats';
import {
  PRESETS,
  TILE_SETS,
  auditOf,
  isOver,
  outBonusShown,
  valueOfTiles,
  type GameCommand,
  type OutBonusRule,
  type SheetEntry,
} from '@istaka/rules';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Lexicons } from '../../lexicons/index.js';
import { Roster, isStaff, officialsLogRows, peopleNamed, whoAmong } from '../../people/index.js';
import {
  Database,
  isStale,
  previewVersionOf,
  refuse,
  scopeOf,
  unreadableFile,
  withFreshPreview,
  type Caller,
  type Refusable,
} from '../../platform/index.js';
import { GameWriter } from '../game-writer.js';
import { GAME, type GameStream } from '../game.aggregate.js';
import { Copies } from '../identity/copies.js';
import { hashOfGameFile } from '../identity/game-ids.js';
import { NewGames } from '../new-games.js';
import { Officials } from '../officials.js';
import { earlierUpload } from './earlier-upload.js';
import { isSameSheet, movesForSlip } from './moves-for-slip.js';
import { seatsOnSlip } from './seats-on-slip.js';

interface Upload {
  readonly caller: Caller;
  readonly file: GcgGame;
  readonly query: UploadGameQuery;
}

/** What may be stored as the answer: names, and warnings that quote the file, must stay erasable. */
type Report = Omit<UploadedGame, 'players' | 'warnings'>;

interface Placed {
  readonly game: GameStream;
  readonly newPlayers: readonly boolean[];
  /** The file's lines as the game holds them, where that is not as they were read. */
  readonly entries?: readonly SheetEntry[];
}

const DECLARE: GameCommand = { type: 'declare-result', declared: null };

function namesIn({ players }: GcgGame): string[] {
  return players.map(({ nick, name }, seat) => {
    const readable = [name, nick].map((text) => nameSchema.safeParse(text.slice(0, 80)).data);
    return readable.find(Boolean) ?? `Player ${String(seat + 1)}`;
  });
}

function choicesOf({ file, query }: Upload): PlayerChoice[] {
  const chosen = [query.player1, query.player2, query.player3, query.player4];
  return namesIn(file).map((name, seat) => {
    const playerId = chosen[seat];
    return playerId ? { playerId } : { name };
  });
}

/** A bonus of the tiles' plain value shows that a file was cut off before the penalty for them. */
function outBonusOf({ entries, tileSet, finished }: GcgGame): OutBonusRule {
  const tiles = TILE_SETS[tileSet];
  const isPlain = entries.some(
    (entry) => entry.kind === 'out-bonus' && entry.score === valueOfTiles(entry.tiles, tiles),
  );
  return isPlain && !finished ? 'transfer' : outBonusShown(entries, tiles);
}

/**
 * A GCG file becomes an unrated game of its own, or gives a result slip its moves. One that stops
 * before the game's end becomes an open score sheet.
 */
export class UploadGameFile extends Command<Refusable<UploadedGame>> {
  constructor(
    readonly caller: Caller,
    readonly bytes: Uint8Array,
    readonly query: UploadGameQuery,
  ) {
    super();
  }
}

@CommandHandler(UploadGameFile)
export class UploadGameFileHandler implements ICommandHandler<UploadGameFile> {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly writer: GameWriter,
    private readonly newGames: NewGames,
    private readonly roster: Roster,
    private readonly lexicons: Lexicons,
    private readonly officials: Officials,
    private readonly copies: Copies,
  ) {}

  async execute({ caller, bytes, query }: UploadGameFile): Promise<Refusable<UploadedGame>> {
    if (!query.game && !isStaff(caller, 'officiate')) return refuse('forbidden');
    const reading = readGcg(bytes, { tiles: query.tiles });
    if (!reading.ok) return unreadableFile(reading);
    const upload = { caller, file: reading.game, query };
    const work = async (unit: Unit): Promise<Refusable<Report & Pick<Placed, 'newPlayers'>>> => {
      const version = await this.versionOf(unit, upload);
      const placed = await (query.game
        ? this.ontoSlip(unit, query.game, upload)
        : this.asNewGame(unit, upload));
      if (isRefusal(placed)) return placed;
      if (placed.game.changed && isStale(query.expectedVersion, version))
        return refuse('version-conflict');
      if (placed.game.changed)
        unit.write(...officialsLogRows(caller, 'uploaded-game', placed.game.id));
      return {
        ...(await this.report(placed, upload.file)),
        version,
        newPlayers: placed.newPlayers,
      };
    };
    const done = await (query.preview
      ? this.store.dryRun(caller.playerId, work)
      : this.roster.oneAtATime(() => this.store.execute(scopeOf(caller), work)));
    if (isRefusal(done)) {
      const preview = { ...query, preview: true, expectedVersion: undefined };
      return withFreshPreview(done, () => this.execute(new UploadGameFile(caller, bytes, preview)));
    }
    // Names are added only now, to keep them out of the stored answer.
    const { newPlayers, ...report } = done;
    const players = upload.file.players.map(({ name, nick }, seat) => ({
      name: name || nick,
      isNew: newPlayers[seat] ?? false,
    }));
    return { ...report, players, warnings: reading.warnings };
  }

  private async versionOf(unit: Unit, { file, query }: Upload): Promise<string> {
    if (query.game) return String((await unit.open(GAME, query.game))?.version);
    const people = await peopleNamed(this.database.manager, namesIn(file));
    return previewVersionOf([...people.values()]);
  }

  private async asNewGame(unit: Unit, upload: Upload): Promise<Refusable<Placed>> {
    const { file, query } = upload;
    const seated = await this.roster.seat(unit, choicesOf(upload), 'file');
    if (isRefusal(seated)) return seated;
    const newPlayers = seated.map((player) => player.isNew);
    const players = seated.map((player) => player.id);
    const closing = file.finished || query.finished ? [DECLARE] : [];
    const earlier = await earlierUpload(unit, file, players);
    if (typeof earlier !== 'string') {
      const { state } = earlier;
      const closes = closing.length > 0 && !isOver(state) && isSameSheet(state.sheet, file.entries);
      const refusal = closes ? await this.writer.decide(earlier, closing, query.playedOn) : null;
      return refusal ?? { game: earlier, newPlayers };
    }

    const game = await this.newGames.create(unit, {
      id: earlier,
      kind: 'recorded',
      players,
      rated: false,
      rules: {
        ...PRESETS.tournament,
        clock: null,
        outBonus: outBonusOf(file),
      },
      tileSet: file.tileSet,
      ...(file.tileSet !== 'turkish' && { lexicon: null }),
      origin: { kind: 'file', id: hashOfGameFile(file, players), round: null },
    });
    if (isRefusal(game)) return game;
    const lines = file.entries.map((entry): GameCommand => ({ type: 'record-entry', entry }));
    const refusal = await this.writer.decide(game, [...lines, ...closing], query.playedOn);
    return refusal ?? { game, newPlayers };
  }

  private async ontoSlip(unit: Unit, gameId: string, upload: Upload): Promise<Refusable<Placed>> {
    const game = await unit.open(GAME, gameId);
    if (!game) return refuse('not-found');
    const { setup } = game.state;
    if (!(await this.officials.mayOfficiate(upload.caller, setup))) return refuse('forbidden');
    const seats = seatsOnSlip(
      upload.file,
      choicesOf(upload),
      setup,
      await whoAmong(this.database.manager, setup.players, namesIn(upload.file)),
    );
    if (isRefusal(seats)) return seats;
    const moves = movesForSlip(upload.file, seats, game.state, upload.query.finished ?? false);
    if (isRefusal(moves)) return moves;
    const lines = moves.missing.map((entry): GameCommand => ({ type: 'record-entry', entry }));
    const refusal = lines.length > 0 ? await this.writer.decide(game, lines) : null;
    return refusal ?? { game, newPlayers: [], entries: moves.entries };
  }

  private async report(placed: Placed, file: GcgGame): Promise<Omit<Report, 'version'>> {
    const { game, entries = file.entries } = placed;
    const { state } = game;
    const lexicon = state.setup.lexicon ? await this.lexicons.pinned(state.setup.lexicon) : null;
    const audit = auditOf(state, entries, (word) => lexicon?.has(word) ?? true);
    return {
      gameId: game.id,
      repeat: !game.changed,
      sameAs:
        state.setup.origin?.kind === 'file' && state.ending ? await this.copies.sameAs(game) : null,
      finished: file.finished,
      leftOpen: state.setup.kind === 'recorded' && !isOver(state),
      endingRestated: entries !== file.entries && entries !== file.literalEntries,
      tileSet: file.tileSet,
      declaredTotals: audit.declaredTotals,
      computedTotals: audit.computedTotals,
      findings: audit.findings.map((finding) => ({
        line: file.lines[finding.entry] ?? file.lines.at(-1) ?? 1,
        finding,
      })),
    };
  }
}
