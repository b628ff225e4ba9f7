import { LOOPBACK, runAsChild } from '@istaka/supervisor';
import { startSite } from './site.js';

runAsChild((apiUrl: string, port) => startSite({ host: LOOPBACK, port }, apiUrl));
