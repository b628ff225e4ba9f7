import { API_ROOT, type CallArguments, type Route, type Call } from './routes.js';

export type Params = Readonly<Record<string, string | number | boolean | undefined>>;

/** The parameters of an address, once a signature has checked them against their route. */
export interface AddressParts {
  readonly path?: Params;
  readonly query?: Params;
}

export function withParams(path: string, params: Params = {}): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== '');
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}?${query}` : path;
}

/** Puts each value in the place of its `{name}`. */
export function fillRoute(route: string, values: Params = {}): string {
  return route.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(values[name] ?? ''));
}

export function addressOf(route: string, { path, query }: AddressParts = {}): string {
  return API_ROOT + withParams(fillRoute(route, path), query);
}

/** The address of a GET route, for a link or an event stream. */
export function apiUrl<R extends Route<'get'>, Given extends Call<'get', R>>(
  route: R,
  ...call: CallArguments<Given, Call<'get', R>>
): string;
export function apiUrl(route: string, parts?: AddressParts): string {
  return addressOf(route, parts);
}
