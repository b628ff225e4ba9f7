import { readSettings, startApi } from '@istaka/api';
import { LOOPBACK, runAsChild } from '@istaka/supervisor';

runAsChild(async ({ database, port, publicUrl }) => {
  const settings = { ...readSettings(process.env), database, redisUrl: null };
  const api = await startApi(settings, { host: LOOPBACK, port, siteUrl: null });
  if (api.setupPath) console.log(`Create the first admin at ${publicUrl}${api.setupPath}`);
  return api;
});
