export { describeInChromium, HALL_HOST, openChromium } from './chromium.js';
export { ISTAKA, launch, runIstaka } from './command.js';
export {
  checkPage,
  complaintsOf,
  DESK,
  faultsOf,
  hydrated,
  open,
  PHONE,
  SIDEWAYS,
  takeScreenshots,
  visit,
  type VisitOptions,
} from './page-check.js';
export { sizeOfPicture } from './pictures.js';
export { bestMove, playOn, startGame, TestPlayer } from './players.js';
export { descendantsOf, survivorsOf } from './processes.js';
export { Relay } from './relay.js';
export { ADMIN_PASSWORD, announcedUrl, Server, START_TIMEOUT_MS } from './server.js';
export { PHONES, tap } from './taps.js';
