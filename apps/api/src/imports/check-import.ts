import type { ImportStage, ResultsImport } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { freeGameIds } from '../games/index.js';
import { officialsLogRow, refusalOfNewName } from '../people/index.js';
import { Calendar, Database, refuse, write, type Refusal } from '../platform/index.js';
import { APPLY_IMPORT } from './import-jobs.js';
import { ImportEntity, type ImportSummary } from './import.entity.js';
import { matchNames, type NameMatches } from './imported-names.js';
import { idsOfGames, knownUnderOtherIds } from './known-games.js';
import { readResultsFile, type ResultsFile } from './results-file.js';
import { BATCH_SIZE, findUpload } from './stored-imports.js';

const LISTED_NAMES = 200;

function refusalOfNewNames({ lines }: ResultsFile, { candidates }: NameMatches): Refusal | null {
  for (const [name, line] of lines) {
    const isNew = candidates.get(name)?.length === 0;
    const refusal = isNew && refusalOfNewName(name, 'person', { field: 'name', line });
    if (refusal) return refusal;
  }
  return null;
}

/** Reads a whole uploaded file and says what it would do. Nothing is imported from a faulty one. */
export class CheckImport extends Command<void> {
  constructor(readonly importId: string) {
    super();
  }
}

@CommandHandler(CheckImport)
export class CheckImportHandler implements ICommandHandler<CheckImport> {
  constructor(
    private readonly database: Database,
    private readonly calendar: Calendar,
  ) {}

  async execute({ importId }: CheckImport): Promise<void> {
    const upload = await findUpload(this.database.manager, importId, 'checking');
    if (!upload) return;
    const file = readResultsFile(upload.file, upload.playedOn, this.calendar.today());
    if (isRefusal(file)) return this.refuseImport(importId, file);
    const matches = await matchNames(this.database.manager, file.names);
    const misnamed = refusalOfNewNames(file, matches);
    if (misnamed) return this.refuseImport(importId, misnamed);
    const { summary, review } = await this.review(file, matches);
    const [ambiguous] = review.ambiguous;
    if (ambiguous && !upload.preview) {
      return this.refuseImport(
        importId,
        refuse('ambiguous-name', { name: ambiguous.name, candidates: [...ambiguous.candidates] }),
      );
    }

    const stage: ImportStage = upload.preview ? 'previewed' : 'importing';
    await this.database.transaction(async (manager) => {
      const { affected } = await manager.update(
        ImportEntity,
        { id: importId, stage: 'checking' },
        { stage, summary, review: upload.preview ? review : null },
      );
      if (!affected || upload.preview) return;
      await write(
        manager,
        APPLY_IMPORT.request({ importId }),
        officialsLogRow({ playerId: upload.createdBy }, 'imported-results', importId),
      );
    });
  }

  private async refuseImport(id: string, refusal: Refusal): Promise<void> {
    await this.database.manager.update(
      ImportEntity,
      { id, stage: 'checking' },
      { stage: 'refused', refusal, file: null },
    );
  }

  private async review(
    { games, names, skipped, warnings }: ResultsFile,
    matches: NameMatches,
  ): Promise<{
    summary: ImportSummary;
    review: NonNullable<ResultsImport['review']>;
  }> {
    const { tied, candidates } = matches;
    const isKnown = await knownUnderOtherIds(this.database.manager, games, matches);
    const others = games.filter((game) => !isKnown(game));
    const needed = new Set(others.flatMap((game) => game.names));
    const newNames = [...needed].filter((name) => candidates.get(name)?.length === 0);
    const ambiguous = [...candidates]
      .filter(([, ids]) => ids.length > 1)
      .map(([name, ids]) => ({ name, candidates: ids }));

    // Of the others, only a game among names that were imported before can be known.
    const ids = idsOfGames(
      others.filter((game) => game.names.every((name) => tied.has(name))),
      tied,
    );
    let known = games.length - others.length;
    for (let at = 0; at < ids.length; at += BATCH_SIZE) {
      const free = await freeGameIds(this.database.manager, ids.slice(at, at + BATCH_SIZE));
      known += free.filter((id) => id === null).length;
    }
    const days = [...new Set(games.map((game) => game.day))].sort();
    const span = { firstDay: days[0] ?? null, lastDay: days.at(-1) ?? null };
    return {
      summary: {
        games: games.length,
        skipped,
        known,
        ...span,
        players: names.length,
        newPlayers: newNames.length,
      },
      review: { newNames: newNames.slice(0, LISTED_NAMES), ambiguous, warnings },
    };
  }
}
