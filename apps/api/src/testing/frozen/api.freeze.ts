import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { useService } from '../service.js';
import { filesOf, linesOf, refuseToOverwrite, thisVersion } from './files.js';

const service = useService({ worker: false });

test(`the routes of ${thisVersion()} are frozen`, async () => {
  const { openApi } = filesOf(thisVersion());
  refuseToOverwrite(openApi);
  mkdirSync(dirname(openApi), { recursive: true });
  writeFileSync(openApi, `${linesOf(await service.stranger.get('/openapi.json'), 3)}\n`);
});
