import Papa from 'papaparse';
import { EPOCH_1900, type Damage, type Grid } from './grid.js';

const SEPARATORS = ['\t', ';', ',', '|'];

/** The text as each separator would split it, or as its `sep=` line says. */
export function csvGrids(text: string): Grid[] {
  const [announcement, separator] = /^"?sep=([\t;,|]).*/i.exec(text) ?? [];
  if (announcement && separator) return [csvGrid(text.slice(announcement.length), separator)];
  return SEPARATORS.map((separator) => csvGrid(text, separator));
}

function csvGrid(text: string, delimiter: string): Grid {
  return {
    isText: true,
    asLines: () => csvGrid(text, '\t'),
    epoch: EPOCH_1900,
    each(visit) {
      let line = 1;
      let damage: Damage | undefined;
      Papa.parse(text, {
        delimiter,
        newline: '\n',
        // The fast mode would hold every line in memory at once.
        fastMode: false,
        step({ data, errors }, parser) {
          if (errors.length > 0) damage = { code: 'broken-quotes', line };
          if (damage || !visit(data, line++)) parser.abort();
          for (const cell of data) if (cell.includes('\n')) line += cell.split('\n').length - 1;
        },
      });
      return damage;
    },
  };
}
