import { join } from 'node:path';
import { SETTING_NAMES, readSettings } from './settings.js';

const BAD: Record<string, string[]> = {
  REDIS_URL: ['http://:secret@localhost', 'localhost:6379'],
  ISTAKA_ADMIN_PASSWORD: ['secret'.repeat(40)],
  ISTAKA_BACKUPS: [__filename, join(__filename, 'backups')],
  ISTAKA_RATE_LIMIT: ['sometimes'],
  ISTAKA_TRUST_PROXY: ['true', '-1', '1.5', '10'],
  ISTAKA_TIME_ZONE: ['Europe/Ankara'],
  ISTAKA_RATED_GAMES: ['nobody'],
  ISTAKA_RATING_INITIAL: ['0', 'high'],
  ISTAKA_RATING_K_PROVISIONAL: ['-40'],
  ISTAKA_RATING_K: ['Infinity'],
  ISTAKA_RATING_PROVISIONAL_GAMES: ['2.5', '-1'],
  ISTAKA_ANALYSIS_PRIORITY: ['high'],
  ISTAKA_METRICS_PORT: ['0', '65536', 'on'],
  ISTAKA_METRICS_HOST: ['http://localhost'],
  ISTAKA_LOG_LEVEL: ['loud'],
};

test.each(SETTING_NAMES)('a bad %s is refused by name, without repeating a secret', (name) => {
  expect(BAD).toHaveProperty(name);
  for (const value of BAD[name]!) {
    expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name}: (?!.*secret)`));
  }
});

test('every bad setting is named at once, and an empty one is as good as unset', () => {
  expect(() => readSettings({ ISTAKA_RATING_K: 'x', ISTAKA_LOG_LEVEL: 'x' })).toThrow(
    /ISTAKA_RATING_K: .*\nISTAKA_LOG_LEVEL: /,
  );
  const empty = Object.fromEntries(SETTING_NAMES.map((name) => [name, '']));
  expect(readSettings(empty)).toEqual(readSettings({}));
});
