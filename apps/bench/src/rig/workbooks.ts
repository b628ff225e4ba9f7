import { strToU8, zipSync } from 'fflate';

/** An .xlsx of one sheet, from the XML of its rows. */
export function workbookWith(rows: string, strings: readonly string[]): Uint8Array {
  const shared = strings.map((text) => `<si><t>${text}</t></si>`).join('');
  return zipSync({
    'xl/workbook.xml': strToU8('<workbook><sheet name="A" r:id="a"/></workbook>'),
    'xl/_rels/workbook.xml.rels': strToU8('<Relationship Id="a" Target="worksheets/a.xml"/>'),
    'xl/worksheets/a.xml': strToU8(`<sheetData>${rows}</sheetData>`),
    'xl/sharedStrings.xml': strToU8(`<sst>${shared}</sst>`),
  });
}

/** A CSV without quotes, as Excel would save it. */
export function asWorkbook(csv: string): Uint8Array {
  const strings = new Map<string, number>();
  const cellOf = (text: string, address: string): string => {
    if (/^\d+$/.test(text)) return `<c r="${address}"><v>${text}</v></c>`;
    strings.set(text, strings.get(text) ?? strings.size);
    return `<c r="${address}" t="s"><v>${String(strings.get(text))}</v></c>`;
  };
  const rows = csv
    .trim()
    .split('\n')
    .map((line, at) => {
      const row = String(at + 1);
      const cells = line.split(',').map((text, n) => cellOf(text, 'ABCDE'.charAt(n) + row));
      return `<row r="${row}">${cells.join('')}</row>`;
    });
  return workbookWith(rows.join(''), [...strings.keys()]);
}
