import { decodeText } from './decoding.js';

const TEXT = 'IŞIK İĞNE';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['Windows-1254', Buffer.from('IÞIK ÝÐNE', 'latin1')],
])('a file in %s reads as it was typed', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});
