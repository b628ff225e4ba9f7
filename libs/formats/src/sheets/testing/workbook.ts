import { zipOf } from '../../testing/zip.js';

type Rows = (string | number | undefined)[][];

/** An .xlsx with shared strings, as Excel writes it. `parts` add to its files or replace them. */
export function workbookOf(sheets: Record<string, Rows>, parts: Record<string, string> = {}) {
  const strings: string[] = [];
  const cell = (value, address) => {
    if (value === undefined) return '';
    if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
    return `<c r="${address}" t="s"><v>${strings.push(value) - 1}</v></c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, n) => cell(value, `${'ABCDEFGHIJ'[n]}${at + 1}`)).join('')}</row>`;
  const each = (tag) => Object.keys(sheets).map(tag).join('');
  const files = {
    'xl/workbook.xml': `<workbook><sheets>${each((name, at) => `<sheet name="${name}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${text.replaceAll('&', '&amp;')}</t></si>`).join('')}</sst>`,
    ...parts,
  };
  return zipOf(files);
}
