export { describeInChromium, openChromium } from './chromium.js';
export { ISTAKA, launch, runIstaka } from './command.js';
export { descendantsOf, survivorsOf } from './processes.js';
export { ADMIN_PASSWORD, announcedUrl, Server, START_TIMEOUT_MS } from './server.js';
