import { Command } from 'commander';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { registerCommands } from '../main.js';

const ROOT = resolve(__dirname, '../../../..');
const readJson = (...path: string[]) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

/** The first release's lies at the top, since its folder was closed before there were such lists. */
export const namesFileOf = (version: string = readJson('package.json').version) =>
  join(ROOT, 'frozen', version === '0.1.0' ? '' : version, 'names.txt');

export const releasedVersions = () =>
  readdirSync(join(ROOT, 'frozen')).filter((name) => /^\d/.test(name));

function isPrivate({ valueDeclaration }: ts.Symbol) {
  const flags = valueDeclaration ? ts.getCombinedModifierFlags(valueDeclaration) : 0;
  return (flags & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0;
}

function membersOf(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol[] {
  if (!(symbol.flags & ts.SymbolFlags.Type)) return [];
  const statics = [...(symbol.exports?.values() ?? [])].filter(({ name }) => name !== 'prototype');
  return [...checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol)), ...statics];
}

/** What each shipped package exports, with the public members of its classes and types. */
export function exportedNames(root = ROOT): string[] {
  const packages: string[] = JSON.parse(
    readFileSync(join(root, 'package.json'), 'utf8'),
  ).bundleDependencies;
  const entries = packages.map((name) => {
    const places = ['libs', 'apps'].map((parent) =>
      join(root, name.replace('@istaka', parent), 'src/index.ts'),
    );
    return { name, file: places.find(existsSync)! };
  });
  // Names need no types, so no other package is read.
  const options = { noLib: true, types: [], module: ts.ModuleKind.NodeNext };
  const host = ts.createCompilerHost(options);
  host.directoryExists = (path) => !path.includes('node_modules');
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    options,
    host,
  );
  const checker = program.getTypeChecker();
  return entries.flatMap(({ name, file }) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!)
      .flatMap((symbol) => {
        const target =
          symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
        const shown = membersOf(checker, target).filter((member) => !isPrivate(member));
        return [symbol.name, ...shown.map((member) => `${symbol.name}.${member.name}`)];
      })
      .map((exported) => `${name} ${exported}`),
  );
}

export function commandNames(command: Command, parents = ''): string[] {
  const path = parents + command.name();
  const flags = command.options.flatMap(({ short, long }) => [short ?? [], long ?? []].flat());
  return [
    path,
    ...flags.map((flag) => `${path} ${flag}`),
    ...command.commands.flatMap((inner) => commandNames(inner, `${path} `)),
  ];
}

/** Every name that a program can be written against, apart from the routes. */
export async function publicNames(): Promise<string[]> {
  const program = new Command('istaka').version('');
  await registerCommands(program, undefined);
  return [...new Set([...exportedNames(), ...commandNames(program)])].sort();
}
