// The wiring: which modules there are, and the ways to start them.
export { SETTING_NAMES, readSettings, type Settings } from './settings.js';
export * from './start.js';
export * from './tasks.js';
