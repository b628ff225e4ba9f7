import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { namesFileOf, publicNames } from './public-names.js';

test('the exports, commands and flags are frozen', async () => {
  const file = namesFileOf();
  if (existsSync(file) && !process.env.FREEZE_OVERWRITE)
    throw new Error(`${file} exists. If this version was never released, add --overwrite.`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${(await publicNames()).join('\n')}\n`);
});
