// Stands in for the API's game-randomness.ts in tests, and in the servers that they start.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const nextToTry = new Map();

/** Only one process can create a file, so no value is given twice, even after a restart. */
function claim(file) {
  try {
    writeFileSync(file, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code === 'EEXIST') return false;
    throw error;
  }
}

/** Each test has its own sequence, so that it gets the same deals alone as among the others. */
function next(kind) {
  const folder = process.env.TEST_DEALS_FOLDER;
  const sequence = `${kind} ${readFileSync(join(folder, 'current-test'), 'utf8')}`;
  for (let count = nextToTry.get(sequence) ?? 0; ; count++) {
    const value = sha256(`${sequence} ${count}`);
    nextToTry.set(sequence, count + 1);
    if (claim(join(folder, value))) return value;
  }
}

export function newGameId() {
  return next('id').replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

export function newSeed() {
  return next('seed');
}
