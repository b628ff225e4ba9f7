import { readGcg, type GcgFailure } from '@istaka/formats';
import { TILE_SETS, auditSheet, type TileSetId } from '@istaka/rules';
import { findingText } from './finding-text.js';

export interface Remark {
  readonly line: number;
  readonly kind: string;
  readonly message: string;
}

export interface Discrepancy extends Remark {
  /** Null where the line has no score. */
  readonly recorded: number | null;
  readonly computed: number;
}

export interface GameReport {
  readonly tileSet: TileSetId;
  readonly players: string[];
  readonly finished: boolean;
  readonly plays: number;
  readonly totals: number[];
  readonly recordedTotals: number[];
  readonly discrepancies: Discrepancy[];
  readonly warnings: Remark[];
}

export function reportOnGcg(
  bytes: Uint8Array,
  options: { tiles?: TileSetId; isTurkishWord?: (word: string) => boolean },
): { ok: true; report: GameReport } | GcgFailure {
  const reading = readGcg(bytes, options);
  if (!reading.ok) return reading;
  const { tileSet, players, entries, lines, finished } = reading.game;
  const audit = auditSheet(entries, {
    tileSet: TILE_SETS[tileSet],
    seats: players.length,
    isWord: tileSet === 'turkish' ? options.isTurkishWord : undefined,
  });

  const discrepancies: Discrepancy[] = [];
  const warnings: Remark[] = reading.warnings.map(({ line, code, message }) => ({
    line,
    kind: code,
    message,
  }));
  for (const finding of audit.findings) {
    const { entry, kind } = finding;
    const remark = { line: lines[entry] ?? 0, kind, message: findingText(finding) };
    if (finding.severity === 'warning') {
      warnings.push(remark);
      continue;
    }
    const { recorded, computed } =
      'recorded' in finding
        ? finding
        : { recorded: entries[entry]?.score ?? null, computed: audit.rows[entry]?.computed ?? 0 };
    discrepancies.push({ ...remark, recorded, computed });
  }

  const report = {
    tileSet,
    players: players.map(({ name }) => name),
    finished,
    plays: entries.filter(({ kind }) => kind === 'play').length,
    totals: audit.computedTotals,
    recordedTotals: audit.declaredTotals,
    discrepancies,
    warnings: warnings.sort((a, b) => a.line - b.line),
  };
  return { ok: true, report };
}
