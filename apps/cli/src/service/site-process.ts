import { LOOPBACK, runAsChild } from '@istaka/supervisor';
import { startSite } from './site.js';

// TCP's keep-alive probes are of no use within one machine, and Wine refuses to connect with them.
if (process.platform === 'win32') {
  const { Agent, setGlobalDispatcher } = await import('undici');
  setGlobalDispatcher(new Agent({ connect: { keepAlive: false } }));
}

runAsChild((apiUrl: string, port) => startSite({ host: LOOPBACK, port }, apiUrl));
