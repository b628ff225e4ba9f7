import { withFlagsTakenByNpm } from './npm-flags.js';

const afterNpm = (args: string[], taken: Record<string, string>, event = 'start') =>
  withFlagsTakenByNpm(['serve', ...args], {
    npm_lifecycle_event: event,
    ...Object.fromEntries(
      Object.entries(taken).map(([flag, value]) => [`npm_config_${flag}`, value]),
    ),
  })?.slice(1);

test.each([
  [[], {}, []],
  [[], { demo: 'true' }, ['--demo']],
  [['0.0.0.0'], { host: 'true', demo: 'true' }, ['--demo', '--host', '0.0.0.0']],
  [['my data'], { data: 'true', port: '80' }, ['--port=80', '--data', 'my data']],
  [['--port', '80'], { port: '90' }, ['--port', '80']],
])('npm start with %j, of which npm took %j, serves with %j', (args, taken, flags) => {
  expect(afterNpm(args, taken)).toEqual(flags);
});

test('two values that were parted from their flags are not guessed at', () => {
  expect(afterNpm(['2026', '80'], { data: 'true', port: 'true' })).toBeUndefined();
});

test("another script's settings are not taken for flags", () => {
  expect(afterNpm([], { demo: 'true' }, 'test')).toEqual([]);
});
