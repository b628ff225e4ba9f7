import { tmpdir } from 'node:os';
import { readInput, UnreadableInput } from './input.js';

test('a missing file is named with its cause', async () => {
  await expect(readInput('missing.gcg')).rejects.toThrow('missing.gcg: no such file');
});

test('a folder is not read as a file', async () => {
  await expect(readInput(tmpdir())).rejects.toThrow('is a folder, not a file');
});

test('a known line stands between the file and the cause', () => {
  expect(new UnreadableInput('game.gcg', 'no score', 7).message).toBe('game.gcg:7: no score');
});
