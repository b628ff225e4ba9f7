import { existsSync, writeFileSync } from 'node:fs';
import { useService } from '../service.js';
import { breakingChanges } from './breaking-changes.js';
import { API_SNAPSHOT, linesOf, readJson } from './files.js';

const service = useService({ worker: false });

test('the snapshot is refreshed, unless that would hide a breaking change and --overwrite is not given', async () => {
  const document = await service.stranger.get('/openapi.json');
  if (existsSync(API_SNAPSHOT) && !process.env.FREEZE_OVERWRITE) {
    expect(breakingChanges(readJson(API_SNAPSHOT), document)).toEqual([]);
  }
  writeFileSync(API_SNAPSHOT, `${linesOf(document, 3)}\n`);
});
