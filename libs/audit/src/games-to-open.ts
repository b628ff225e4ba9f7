import type { GameLeaf } from '@istaka/record';
import type { Ledger } from './ledger.js';
import type { AuditOptions } from './options.js';

const DEFAULT_SAMPLE = 500;

function isOver({ status }: GameLeaf): boolean {
  return status !== 'waiting' && status !== 'playing';
}

/** A file's games are withdrawn or marked as copies by the thousand, so those are only sampled. */
function classOf(leaves: readonly GameLeaf[]): 'always' | 'changed in bulk' | 'plain' {
  const varies = (facts: (leaf: GameLeaf) => unknown): boolean =>
    new Set(leaves.filter(isOver).map((leaf) => JSON.stringify(facts(leaf)))).size > 1;
  const [first] = leaves;
  const firstResult = leaves.find(({ result }) => result)?.result;
  const isCorrected = varies(({ players, result }) => [players, result ?? firstResult]);
  const wasRuledOn = leaves.some(({ voidReason }) => voidReason === 'ruling');
  if (first?.gameKind !== 'score-only' || isCorrected || wasRuledOn) return 'always';
  if (!varies(({ rated, voidReason, copyOf }) => [rated, voidReason, copyOf])) return 'plain';
  return first.origin?.kind === 'import' ? 'changed in bulk' : 'always';
}

/** Those whose records can prove more than their leaves say, and a sample of the others. */
export function gamesToOpen(ledger: Ledger, options: AuditOptions): string[] {
  const { random, receipt, isSaved, sample = DEFAULT_SAMPLE } = options;
  const games = ledger.gameIds.flatMap((id) => {
    const leaves = ledger.leavesOf(id);
    const kind = isSaved || id === receipt?.stream ? 'always' : classOf(leaves);
    return leaves.some(isOver) ? { id, kind, lot: random() } : [];
  });
  games.sort((one, other) => one.lot - other.lot);
  const some = (kind: ReturnType<typeof classOf>, most: number): string[] =>
    games.flatMap((game) => (game.kind === kind ? game.id : [])).slice(0, most);
  return [
    ...some('always', Infinity),
    ...some('changed in bulk', sample),
    ...some('plain', sample),
  ];
}
