import { Command } from 'commander';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { audit } from './figures/audit.js';
import { bots } from './figures/bots.js';
import { endgames } from './figures/endgames.js';
import { engines } from './figures/engines.js';
import { equity } from './figures/equity.js';
import { fairPlay } from './figures/fair-play.js';
import { fairness } from './figures/fairness.js';
import { greedy } from './figures/greedy.js';
import { prizeRace } from './figures/prize-race.js';
import { serving } from './figures/serving.js';
import { storage } from './figures/storage.js';
import { winChances } from './figures/win-chances.js';
import { analysis } from './ratios/analysis.js';
import { background } from './ratios/background.js';
import { backups } from './ratios/backups.js';
import { growth } from './ratios/growth.js';
import { hall } from './ratios/hall.js';
import { importing } from './ratios/import.js';
import { moves } from './ratios/moves.js';
import { pairing } from './ratios/pairing.js';
import { parsers } from './ratios/parsers.js';
import { rebuild } from './ratios/rebuild.js';
import { releasedMoves } from './ratios/released-moves.js';
import { rerating } from './ratios/rerating.js';
import { slips } from './ratios/slips.js';
import { spectators } from './ratios/spectators.js';
import { firstStart, secondStart } from './ratios/starting.js';
import { count } from './rig/options.js';
import { progress, tableOf, type Row } from './rig/report.js';
import { Rig, type Scale } from './rig/rig.js';

const BENCHMARKS = {
  // First, since they block this process for longer than a server keeps an idle connection.
  pairing,
  'prize-race': prizeRace,
  fairness,
  greedy,
  equity,
  endgames,
  bots,
  'win-chances': winChances,
  'fair-play': fairPlay,
  moves,
  'released-moves': releasedMoves,
  rebuild,
  spectators,
  growth,
  backups,
  import: importing,
  rerating,
  audit,
  background,
  analysis,
  hall,
  slips,
  engines,
  parsers,
  storage,
  serving,
  'first-start': firstStart,
  'second-start': secondStart,
};

const program = new Command('npm run bench --').description('Measures Istaka beside its baselines');
program
  .addArgument(
    program.createArgument('[names...]', 'the benchmarks to run').choices(Object.keys(BENCHMARKS)),
  )
  .option('--rounds <count>', 'how many rounds each median is taken from', count, 3)
  .option('--results <count>', 'the size of the larger history', count, 1_500_000)
  .option('--played-games <count>', 'how many games are rebuilt', count, 10_000)
  .option('--data <folder>', 'keep the databases here, so that a later run need not import again')
  .parse();
const { data, ...scale } = program.opts<Scale & { data?: string }>();

const folder = data ?? mkdtempSync(join(tmpdir(), 'istaka-bench-'));
// Under root, PostgreSQL runs as another user, who must be able to pass through.
if (!data) chmodSync(folder, 0o755);
const rig = await Rig.open(folder, scale);
const rows: Row[] = [];
try {
  const gigabytes = (totalmem() / 2 ** 30).toFixed(0);
  const machine = `${String(availableParallelism())} cores of ${cpus()[0]?.model ?? ''}, ${gigabytes} GiB`;
  const heading = `${machine}, Node ${process.versions.node}, ${await rig.describe()}`;
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (program.args.length > 0 && !program.args.includes(name)) continue;
    progress(`Measuring: ${name}`);
    const measured = await benchmark(rig);
    progress(`Measured:\n${tableOf(measured)}`);
    rows.push(...measured);
    await rig.clear();
  }
  console.log(`\n${heading}. Medians of ${String(scale.rounds)} rounds.\n\n${tableOf(rows)}`);
  process.exitCode = rows.some(({ reached }) => reached === false) ? 1 : 0;
} finally {
  await rig.close();
  if (!data) rmSync(folder, { recursive: true, force: true });
}
