import type { Page } from '@istaka/contracts';
import { fillRoute, type AddressParts, type Params } from './address.js';
import type { AnswerOf, CallArguments, Route, Call } from './routes.js';

declare const answer: unique symbol;

/** Something to read. It is plain data, so that a server component can hand it to the browser. */
export interface Resource<Value> {
  readonly path: string;
  readonly query?: Params;
  /** Never set. It carries the type, and lets nothing but `resource` make one. */
  readonly [answer]: Value;
}

export type List<Item> = Resource<Page<Item>>;

/** A GET route with its parameters. The server and the browser read it under one key. */
export function resource<R extends Route<'get'>, Given extends Call<'get', R>>(
  route: R,
  ...call: CallArguments<Given, Call<'get', R>>
): Resource<AnswerOf<'get', R>>;
export function resource(route: string, { path, query }: AddressParts = {}): object {
  return { path: fillRoute(route, path), query };
}
