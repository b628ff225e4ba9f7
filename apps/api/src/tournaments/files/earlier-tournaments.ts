import { placedSeats } from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { gameKey, isSameTournament } from '../../games/index.js';
import { aliasesInto } from '../../people/index.js';
import { Database, refuse, type Refusable } from '../../platform/index.js';
import { EntrantPlayers } from '../entrants/entrant-players.js';
import { StoredTournaments } from '../stored-tournaments.js';
import { gamesOfTournamentsWith } from './stored-games.js';
import type { TournamentInFile } from './tournament-file.js';

function gamesIn({ divisions }: TournamentInFile): { key: string; scores: number[] }[] {
  return divisions.flatMap(({ entrants, rounds }) => {
    const names = new Map(entrants.map(({ id, name }) => [id, name]));
    return rounds.flatMap(({ tables }, at) =>
      tables
        .map(placedSeats)
        .filter(({ length }) => length > 0)
        .map((seats) => ({
          key: gameKey({
            day: null,
            round: at + 1,
            players: seats.map(({ player }) => names.get(player) ?? ''),
            scores: seats.map(({ score }) => score),
          }),
          scores: seats.map(({ score }) => score),
        })),
    );
  });
}

/** Recognises a tournament by its games, so that none is rated twice for coming back in a file. */
@Injectable()
export class EarlierTournaments {
  constructor(
    private readonly database: Database,
    private readonly stored: StoredTournaments,
    private readonly people: EntrantPlayers,
  ) {}

  /** The tournament that holds all the file's games. One that holds most of them is a refusal. */
  async holding(upload: TournamentInFile): Promise<Refusable<{ id: string } | null>> {
    const inFile = gamesIn(upload);
    const names = await this.namesInFile(upload);
    const stored = await gamesOfTournamentsWith(this.database.manager, [...names.keys()]);
    const overlaps = [...stored].flatMap(([id, games]) => {
      const keys = new Set(
        games.map((game) =>
          gameKey({
            ...game,
            day: null,
            players: game.players.map((each) => names.get(each) ?? ''),
          }),
        ),
      );
      const common = inFile.filter(({ key }) => keys.has(key));
      const isSame = isSameTournament({
        commonScores: common.map(({ scores }) => scores),
        sizes: [inFile.length, games.length],
        sameDay: games[0]?.day === upload.date,
      });
      return isSame ? { id, shared: common.length } : [];
    });

    const [closest] = overlaps.sort((a, b) => b.shared - a.shared);
    if (!closest) return null;
    const { id, shared } = closest;
    if (shared === inFile.length) return { id };
    const { name } = await this.stored.labels(id);
    const detail = `${String(shared)} of its ${String(inFile.length)} games are in ${name} (${id})`;
    return refuse('partly-imported', { name, detail });
  }

  /** What the file calls each player whom it could mean, under every id that they have had. */
  private async namesInFile({ rows, divisions }: TournamentInFile): Promise<Map<string, string>> {
    const written = divisions.flatMap(({ entrants }) => entrants.map(({ name }) => name));
    const byName = await this.people.withNames(rows.map(({ name }) => name));
    const imported = await this.people.withImportedNames(rows.map(({ name }) => name));
    const names = new Map<string, string>();
    for (const [at, { name, player }] of rows.entries()) {
      const fits = [byName, imported]
        .flatMap((people) => people.get(name) ?? [])
        .map(({ playerId }) => playerId);
      for (const id of player && player !== 'new' ? [player] : fits) {
        names.set(id, written[at] ?? name);
      }
    }
    for (const [id, person] of await aliasesInto(this.database.manager, [...names.keys()]))
      names.set(id, names.get(person) ?? '');
    return names;
  }
}
