// A stamp says which files a step read and wrote, so that the step runs only when one has changed.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const FOLDER = 'node_modules/.cache/istaka';

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/** `inputs` and `outputs` are functions that list files. */
export function stamped(name, { title, inputs, outputs, run }) {
  const file = `${FOLDER}/${name}`;
  // Taken before the step runs, so that an edit made meanwhile is built the next time.
  const read = fingerprint(inputs());
  const stamp = () => read + fingerprint(outputs());
  return {
    title,
    isDone: existsSync(file) && readFileSync(file, 'utf8') === stamp(),
    async run() {
      await run();
      mkdirSync(FOLDER, { recursive: true });
      writeFileSync(file, stamp());
    },
  };
}
