// Most appends of a long history are imported results of two players, which differ only in a few
// values. Keeping just those is smaller than deflate, and several times quicker.

const seat = (place: string, score: string): string =>
  `{"place":<${place}>,"played":<${score}>,"adjustment":0,"rackPenalty":0,"outBonus":0,"overtime":0,"score":<${score}>}`;

/** Stored rows cannot be read without it, so it never changes: another is a new format. */
export const RESULT_FORM = [
  '[["<time>","<actor>","GameCreated",1,null,{"kind":"score-only","players":["<one>","<other>"],',
  '"bots":[],"rated":true,"rules":{"ending":"first-out","starter":"<one>","challenge":"five-point",',
  '"exchangeMinimum":7,"stalemate":"three-scoreless","outBonus":"transfer","clock":null,',
  '"joinMinutes":10080,"disputeHours":0},"rulesVersion":1,"tileSet":"turkish","board":"standard",',
  '"lexicon":null,"seedHash":null,"origin":{"kind":"import","id":"<origin>","round":<round>}}],',
  '["<time>","<actor>","GameEnded",1,null,{"reason":"declared","playedOn":"<day>",',
  '"recordingNumber":<number>,"declared":[<score>,<otherScore>]}],',
  '["<time>","<actor>","GameSettled",1,null,{"settles":2,',
  `"seats":[${seat('place', 'score')},${seat('otherPlace', 'otherScore')}]}]]`,
].join('');

/** Stored first, 16 bytes each. The words follow as text, with spaces between. */
const IDS = ['actor', 'one', 'other', 'origin'];
const WORDS = ['time', 'round', 'day', 'number', 'score', 'otherScore', 'place', 'otherPlace'];
const ID_BYTES = 16;
const BLANK = /<(\w+)>/g;

function patternOf(form: string): RegExp {
  const literal = form.replace(/[[\]{}]/g, '\\$&');
  const source = literal.replace(BLANK, (blank, name: string, at: number) => {
    if (literal.indexOf(blank) < at) return `\\k<${name}>`;
    const value = IDS.includes(name) ? '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}' : '[\\w:.-]+';
    return `(?<${name}>${value})`;
  });
  return new RegExp(`^${source}$`);
}

const PATTERN = patternOf(RESULT_FORM);

/** Null unless `fillForm` gives this very text back from them. */
export function valuesInForm(text: string): Buffer | null {
  const values = PATTERN.exec(text)?.groups;
  if (!values) return null;
  const ids = IDS.map((name) => values[name]).join('');
  const words = WORDS.map((name) => values[name]).join(' ');
  return Buffer.concat([Buffer.from(ids.replaceAll('-', ''), 'hex'), Buffer.from(words)]);
}

export function fillForm(stored: Buffer): string {
  const ids = IDS.map((_, at) =>
    stored
      .toString('hex', at * ID_BYTES, (at + 1) * ID_BYTES)
      .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
  );
  const words = stored.toString('utf8', IDS.length * ID_BYTES).split(' ');
  return RESULT_FORM.replace(
    BLANK,
    (_, name: string) => ids[IDS.indexOf(name)] ?? words[WORDS.indexOf(name)] ?? '',
  );
}
