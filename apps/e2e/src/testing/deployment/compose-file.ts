import { scratchFolder } from '@istaka/embedded-db/testing';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { WORKSPACE } from '../command.js';

export function findCompose(): string[] | undefined {
  return [['docker-compose'], ['docker', 'compose']].find(
    ([program, ...args]) => spawnSync(program, [...args, 'version']).status === 0,
  );
}

/** The services as Compose itself reads them. It throws on a file that is not valid. */
export function readServices(variables: Record<string, string>): Record<string, any> {
  const [program, ...args] = findCompose()!;
  // In place of any .env that the checkout has.
  const noVariables = join(scratchFolder(), 'empty.env');
  writeFileSync(noVariables, '');
  const config = execFileSync(program, [...args, '--env-file', noVariables, 'config'], {
    cwd: WORKSPACE,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...variables },
    stdio: 'pipe',
  });
  return parse(config.toString()).services;
}

/** What the Dockerfile's last stage says about how its command runs. */
export function readImage(): { env: Record<string, string>; user?: string } {
  const stage = readFileSync(join(WORKSPACE, 'infra/Dockerfile'), 'utf8')
    .split(/^FROM /m)
    .at(-1)!;
  const pairs = /^ENV (.*)/m.exec(stage)![1].split(' ');
  return {
    env: Object.fromEntries(pairs.map((pair) => pair.split('='))),
    user: /^USER (.*)/m.exec(stage)?.[1],
  };
}
