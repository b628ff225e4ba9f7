import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { FILE_KINDS, type Parsed } from '../rig/file-kinds.js';
import { amount, atMost, type Row } from '../rig/report.js';
import type { Rig } from '../rig/rig.js';

const TIMED_PARSE = fileURLToPath(new URL('../rig/timed-parse.js', import.meta.url));
/** Ten times the size may take twice what a straight line gives. A square would take a hundred times. */
const MOST_FOR_TEN_TIMES = 20;

/** In a process of its own, whose peak memory is then this file's alone. */
async function parsed(rig: Rig, kind: string, content: string | Uint8Array): Promise<Parsed> {
  const file = join(rig.folder, 'parsed');
  writeFileSync(file, content);
  const { stdout } = await promisify(execFile)(process.execPath, [TIMED_PARSE, kind, file]);
  return JSON.parse(stdout) as Parsed;
}

function figureOf({ milliseconds, megabytes }: Parsed): string {
  return `${amount(milliseconds, 'ms')}, ${amount(megabytes, 'MB')}`;
}

export async function parsers(rig: Rig): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [kind, { unit, usual, limit, fileOf, costly = {} }] of Object.entries(FILE_KINDS)) {
    const read = async (size: number): Promise<Parsed> => {
      const result = await parsed(rig, kind, fileOf(size));
      if (!result.ok) throw new Error(`${kind} of ${amount(size, unit)} was refused`);
      return result;
    };
    const [once, tenTimes] = [await read(usual), await read(10 * usual)];
    rows.push(
      atMost(MOST_FOR_TEN_TIMES, {
        work: `${kind}: ${amount(10 * usual, unit)}, beside ${amount(usual, '')}`,
        unit: 'ms',
        own: tenTimes.milliseconds,
        baseline: once.milliseconds,
      }),
      { work: `…${amount(limit, unit)}`, figure: figureOf(await read(limit)) },
    );
    for (const [what, make] of Object.entries(costly)) {
      const result = await parsed(rig, kind, make());
      if (result.ok) throw new Error(`${kind} with ${what} was not refused`);
      rows.push({ work: `…refusing ${what}`, figure: figureOf(result) });
    }
  }
  return rows;
}
