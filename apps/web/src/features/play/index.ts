// Making moves in an online game.
export { PlayArea } from './play-area.js';
export { ResignButton } from './resign-button.js';
export { useTurnAlerts } from './turn-alerts.js';
