import { readFileSync } from 'node:fs';
import { sourceFiles } from '../testing/source-files.js';

// The module order keeps entities inside their module. This covers tables that are named in text.
const files = sourceFiles().map((file) => ({ ...file, text: readFileSync(file.path, 'utf8') }));

const declaredBy = (pattern: RegExp) =>
  files.flatMap(({ module, text }) =>
    [...text.matchAll(pattern)].map(([, name]) => [name!, module] as const),
  );
const tables = declaredBy(/@Entity\('(\w+)'/g);
const views = declaredBy(/@ViewEntity\(\{ name: '(\w+)'/g);
const ownerOf = new Map([...tables, ...views]);

const NAMED_IN_SQL =
  /\b(?:FROM|JOIN|INTO|UPDATE|TABLE|VIEW)\s+(\w+)|(?:Join\w*|from|into|update|Repository|QueryBuilder)\(\s*'(\w+)'/g;
const WRITTEN_IN_SQL =
  /\b(?:DELETE FROM|INTO|UPDATE)\s+(\w+)|(?:into|update|insert|upsert|delete|save|sInto|updatesOf)\(\s*(Shared\w+)/g;

function faultsOf({ module, text }: { module: string; text: string }): string[] {
  const namesBy = (pattern: RegExp) =>
    [...text.matchAll(pattern)].map((match) => (match[1] ?? match[2])!);
  const isForeign = (name: string) => (ownerOf.get(name) ?? module) !== module;
  const isView = (name: string) => /^shared_?/i.test(name);
  return [
    ...namesBy(NAMED_IN_SQL)
      .filter((name) => isForeign(name) && !isView(name))
      .map((name) => `uses ${name}`),
    ...namesBy(WRITTEN_IN_SQL)
      .filter(isView)
      .map((name) => `writes ${name}`),
    ...(module !== 'games' && /\bview\s*->/.test(text) ? ["reads a game's JSON"] : []),
  ];
}

test('each table has one owner, and only views are called shared', () => {
  expect(ownerOf.size).toBe(tables.length + views.length);
  expect([...ownerOf.keys()].filter((name) => name.startsWith('shared_'))).toEqual(
    views.map(([name]) => name),
  );
});

test("no module touches another's tables, or writes through a view", () => {
  // The first schema was one migration for all modules.
  const checked = files.filter(({ name }) => !/^app.migrations/.test(name));
  expect(checked.flatMap((file) => faultsOf(file).map((fault) => `${file.name} ${fault}`))).toEqual(
    [],
  );
});

test.each([
  ['SELECT rating FROM ratings', 'uses ratings'],
  ["builder.innerJoin('games', 'game')", 'uses games'],
  ['UPDATE shared_players SET club = NULL', 'writes shared_players'],
  ['manager.update(SharedPlayer, {}, {})', 'writes SharedPlayer'],
  ["view -> 'origin'", "reads a game's JSON"],
])('the check finds %s', (text, fault) => {
  expect(faultsOf({ module: 'inbox', text })).toEqual([fault]);
});
