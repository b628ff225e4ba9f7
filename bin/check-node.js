// Imported before anything else, so it must be readable by any Node that has modules.
import { readFileSync } from 'fs';

const manifest = new URL('../package.json', import.meta.url);
const range = JSON.parse(readFileSync(manifest, 'utf8')).engines.node;
const [major, minor] = process.versions.node.split('.').map(Number);

/** Each part of the range is ^MAJOR.MINOR.0 or >=MAJOR.MINOR.0. Nothing may be installed yet. */
const lines = range.split(' || ').map((part) => {
  const [first, since] = part.match(/\d+/g).map(Number);
  const isOpen = part.startsWith('>=');
  return {
    name: `${first}.${since} or ${isOpen ? 'anything later' : `a later ${first}`}`,
    admits: major === first ? minor >= since : isOpen && major > first,
  };
});

if (!lines.some(({ admits }) => admits)) {
  const names = lines.map(({ name }) => name).join(', ');
  console.error(`Istaka cannot run on Node ${process.versions.node}. It needs one of: ${names}.`);
  console.error('Install the current LTS version from https://nodejs.org.');
  process.exit(2);
}
