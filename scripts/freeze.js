// Writes the files in frozen/. Jest runs the generators, since they drive the service as tests do.
import { run } from 'jest';

const [kind, ...flags] = process.argv.slice(2);
if (flags.some((flag) => flag !== '--overwrite')) {
  console.error('The only flag is --overwrite.');
  process.exit(2);
}
process.env.FREEZE_OVERWRITE = flags.join('');
await run(['--runInBand', '--testMatch', `**/${kind}.freeze.ts`]);
