import type { ImportStage, ResultsImport } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Copies } from '../games/index.js';
import { officialsLogRow, refusalOfNewName } from '../people/index.js';
import { Calendar, Database, refuse, write, type Refusal } from '../platform/index.js';
import { APPLY_IMPORT } from './import-jobs.js';
import { ImportEntity, type ImportSummary } from './import.entity.js';
import { matchNames, type NameMatches } from './imported-names.js';
import { compareWithStored, namesInNewGames } from './known-games.js';
import { readResultsFile, type ResultsFile } from './results-file.js';
import { warningsOfRows } from './row-warnings.js';
import { findUpload } from './stored-imports.js';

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
    private readonly copies: Copies,
  ) {}

  async execute({ importId }: CheckImport): Promise<void> {
    const upload = await findUpload(this.database.manager, importId, 'checking');
    if (!upload) return;
    const file = readResultsFile(upload.file, upload.playedOn, this.calendar.today());
    if (isRefusal(file)) return this.refuseImport(importId, file);
    const matches = await matchNames(this.database.manager, file.names);
    const misnamed = refusalOfNewNames(file, matches);
    if (misnamed) return this.refuseImport(importId, misnamed);
    const { summary, review } = await this.review(upload, file, matches);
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
    { id, preview }: ImportEntity,
    { games, names, skipped, warnings }: ResultsFile,
    matches: NameMatches,
  ): Promise<{
    summary: ImportSummary;
    review: NonNullable<ResultsImport['review']>;
  }> {
    const { candidates } = matches;
    const comparison = await compareWithStored(this.copies, id, games, matches);
    const newNames = namesInNewGames(comparison).filter(
      (name) => candidates.get(name)?.length === 0,
    );
    const ambiguous = [...candidates]
      .filter(([, ids]) => ids.length > 1)
      .map(([name, ids]) => ({ name, candidates: ids }));

    const known = comparison.rows.filter(({ stored }) => stored).length;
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
      review: {
        newNames: newNames.slice(0, LISTED_NAMES),
        ambiguous,
        warnings: [...warnings, ...(preview ? warningsOfRows(comparison) : [])],
      },
    };
  }
}
