import { InvalidArgumentError, Option } from 'commander';

export interface AddressOptions {
  host: string;
  port: number;
}

export interface DataOptions {
  data: string;
  demo?: boolean;
}

export interface RestoreOptions extends DataOptions {
  erasures?: string;
}

/** An empty variable, as Compose and env files pass for an unset one, leaves the default. */
function unlessEmpty<T>(parse: (text: string) => T): (text: string, previous: T) => T {
  return (text, previous) => (text.trim() === '' ? previous : parse(text));
}

function parsePort(text: string): number {
  if (/^\s*\d+\s*$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

export function portOption(): Option {
  return new Option('--port <number>', 'the port to listen on; 0 takes any free one')
    .env('PORT')
    .default(3000)
    .argParser(unlessEmpty(parsePort));
}

export function hostOption(): Option {
  return new Option('--host <address>', 'the address to listen on; 0.0.0.0 for the whole network')
    .env('ISTAKA_HOST')
    .default('127.0.0.1')
    .argParser(unlessEmpty(String));
}

export function dataOption(): Option {
  return new Option('--data <folder>', 'where the private database is kept')
    .env('ISTAKA_DATA')
    .default('.istaka')
    .argParser(unlessEmpty(String));
}
