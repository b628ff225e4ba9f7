import { excerpt } from '../excerpt.js';
import { tidy } from '../tidy.js';
import { problem, type FileProblem } from '../tournament-file/problems.js';
import { dateOrderIn, isoDate, readingsOfDate, type DateOrder } from './dates.js';
import { isBlank, type Cell, type Grid } from './grid.js';
import { readingsOfNumber } from './numbers.js';

const LONGEST_TEXT = 200;
/** The apostrophe that `writeCsv` puts in. */
const FORMULA_GUARD = /(^|[,;])'(?=['" ]*[=+\-@])/g;
const SPREADSHEET_ERROR = /^#(N\/A|YOK|[\p{Lu}/0]+[!?])$/u;

const SUMMARY = /^(((genel |grand )?(toplam|total)|ortalama|average):?|```\w*)$/i;

/** The row being read. A value that is wrong is added to `problems`, and read as nothing. */
export class SheetRow {
  line = 0;
  cells: readonly (Cell | undefined)[] = [];
  // A history repeats the same few names and dates a million times.
  private readonly texts = new Map<Cell, string>();
  private readonly dates = new Map<Cell, string[]>();
  private readonly dateOrders = new Map<string, DateOrder>();

  constructor(
    private readonly columns: ReadonlyMap<string, number>,
    private readonly grid: Grid,
    readonly problems: FileProblem[],
  ) {}

  has(column: string): boolean {
    return this.columns.has(column);
  }

  cell(column: string): Cell | undefined {
    const at = this.columns.get(column);
    return at === undefined || isBlank(this.cells[at]) ? undefined : this.cells[at];
  }

  /** The label, if the row is a sheet's totals, or the fence around a table in a chat. */
  summary(nameColumn: string): string | undefined {
    const first = this.cells.find((cell) => !isBlank(cell));
    if ((this.cell(nameColumn) ?? first) !== first) return undefined;
    return SUMMARY.exec(String(first).trim())?.[0];
  }

  require(column: string): void {
    if (this.cell(column) === undefined) {
      this.problems.push(problem(this.line, 'empty-cell', { column }));
    }
  }

  reject(column: string): undefined {
    const value = excerpt(String(this.cell(column)).trim());
    this.problems.push(problem(this.line, 'wrong-value', { column, value }));
    return undefined;
  }

  text(column: string): string | undefined {
    const cell = this.cell(column);
    if (cell === undefined) return undefined;
    const known = this.texts.get(cell);
    if (known !== undefined) return known;
    const text = tidy(String(cell))
      .replace(/^"([^"]+)"$/, '$1')
      .replace(FORMULA_GUARD, '$1');
    if (text === '' || text.length > LONGEST_TEXT || SPREADSHEET_ERROR.test(text)) {
      return this.reject(column);
    }
    this.texts.set(cell, text);
    return text;
  }

  /** Of the ways to read the cell, the one that is possible in this column. */
  number(
    column: string,
    isPossible: (value: number) => boolean,
    cell = this.cell(column),
  ): number | undefined {
    if (cell === undefined) return undefined;
    const [value, other] = readingsOfNumber(cell).filter(isPossible);
    if (other === undefined) return value ?? this.reject(column);
    this.problems.push(problem(this.line, 'ambiguous-number', { column, value: String(cell) }));
    return undefined;
  }

  /** A year, or that of a date. Whether its day or its month comes first makes no difference. */
  year(column: string): number | undefined {
    const cell = this.cell(column);
    if (cell === undefined) return undefined;
    const [year] = [
      ...readingsOfNumber(cell).filter((value) => Number.isInteger(value) && isoDate(value, 1, 1)),
      ...readingsOfDate(cell, this.grid.epoch).map((date) => parseInt(date)),
    ];
    return year !== undefined && isoDate(year, 1, 1) ? year : this.reject(column);
  }

  date(column: string): string | undefined {
    const cell = this.cell(column);
    if (cell === undefined) return undefined;
    const readings = this.dates.get(cell) ?? this.readingsInColumn(cell, column);
    this.dates.set(cell, readings);
    if (readings.length < 2) return readings[0] ?? this.reject(column);
    this.problems.push(problem(this.line, 'ambiguous-date', { value: excerpt(String(cell)) }));
    return undefined;
  }

  private readingsInColumn(cell: Cell, column: string): string[] {
    const readings = readingsOfDate(cell, this.grid.epoch);
    if (readings.length < 2) return readings;
    const order =
      this.dateOrders.get(column) ?? dateOrderIn(this.grid, this.columns.get(column) ?? 0);
    this.dateOrders.set(column, order);
    if (order === 'unknown') return readings;
    return order === 'day-first' ? readings.slice(0, 1) : readings.slice(1);
  }
}
