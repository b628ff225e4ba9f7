import { readdirSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { WORKSPACE } from '../command.js';

const DESK_TABS = ['entrants', 'pairing', 'results', 'prizes', 'finish', 'settings'];

/** Every page in the site's `app` folder, such as `/games/[id]`, and each tab of the desk. */
export const ROUTES = readdirSync(join(WORKSPACE, 'apps/web/src/app'), { recursive: true })
  .map((file) => `/${String(file).replaceAll(sep, '/')}`)
  .filter((file) => file.endsWith('/page.tsx'))
  .map(dirname)
  .flatMap((route) =>
    route.endsWith('[tab]') ? DESK_TABS.map((tab) => route.replace('[tab]', tab)) : route,
  )
  .sort();

/** For the start of a route, the start of an address. */
export type Examples = Record<string, string>;

/** The longest example wins. A route that no example fits keeps its brackets. */
export function addressOf(route: string, examples: Examples): string {
  const [start] = Object.keys(examples)
    .filter((each) => route.startsWith(each))
    .sort((a, b) => b.length - a.length);
  return start ? examples[start] + route.slice(start.length) : route;
}
