// What each route takes and answers, read from the types that `npm run types` generates.
import type { paths } from '#openapi';

export const API_ROOT = '/api/v1';

type Routes = {
  [Path in keyof paths as Path extends `${typeof API_ROOT}${infer R}` ? R : never]: paths[Path];
};

export type Method = 'get' | 'post' | 'put' | 'delete';

/** The routes that take this method, such as `/games/{id}`. */
export type Route<M extends Method> = {
  [R in keyof Routes]: Routes[R][M] extends { responses: object } ? R : never;
}[keyof Routes];

type Operation<M extends Method, R> = Routes[R & keyof Routes][M];

/** `never` where there is no such field. */
export type Field<T, Name> = T extends unknown ? NonNullable<T[Name & keyof T]> : never;

type ParametersIn<M extends Method, R, Place> = Field<Field<Operation<M, R>, 'parameters'>, Place>;

/** A request only reads its body, so it may be given a readonly one. */
type DeepReadonly<T> = { readonly [Key in keyof T]: DeepReadonly<T[Key]> };

/** The document calls a flag a string, which is what `true` becomes in an address. */
type OrFlags<Query> = {
  readonly [Name in keyof Query]: string extends Query[Name] ? Query[Name] | boolean : Query[Name];
};

export type QueryOf<M extends Method, R extends Route<M>> = OrFlags<ParametersIn<M, R, 'query'>>;

type BodyIn<Content> = Content extends unknown
  ? keyof Content extends 'application/json'
    ? DeepReadonly<Content[keyof Content]>
    : Blob
  : never;

/** JSON, or a file. */
export type BodyOf<M extends Method, R extends Route<M>> = BodyIn<
  Field<Field<Operation<M, R>, 'requestBody'>, 'content'>
>;

type AnswerIn<Response> = Response extends { content: infer Content }
  ? Content extends { 'application/json': infer Json }
    ? Json
    : string
  : unknown;

/** JSON, or the text of a file. An empty answer is `unknown`. */
export type AnswerOf<M extends Method, R extends Route<M>> = AnswerIn<
  Field<Field<Operation<M, R>, 'responses'>, 200 | 201 | 204>
>;

/** A part of a call: forbidden, optional or required, as its value demands. */
type Part<Name extends string, Value> = [Value] extends [never]
  ? { readonly [Key in Name]?: never }
  : Record<never, never> extends Value
    ? { readonly [Key in Name]?: Value }
    : { readonly [Key in Name]: Value };

type PartsOf<M extends Method, R extends Route<M>> = Part<'path', ParametersIn<M, R, 'path'>> &
  Part<'query', QueryOf<M, R>> &
  Part<'body', BodyOf<M, R>> & {
    readonly signal?: AbortSignal;
  };

/** What follows the route in a call. Where the route is one of several, it must suit them all. */
export type Call<M extends Method, R extends Route<M>> = (
  R extends unknown ? (parts: PartsOf<M, R>) => void : never
) extends (parts: infer All) => void
  ? All
  : never;

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

type NoExtras<Given, Known> = Partial<Record<Exclude<KeysOf<Given>, KeysOf<Known>>, never>>;

/** TypeScript lets a variable carry extra fields, which would hide a renamed optional one. */
export type Exactly<Given, Known> = Given &
  NoInfer<
    NoExtras<Given, Known> & {
      readonly [Name in 'path' | 'query' | 'body']?: NoExtras<
        Exclude<Field<Given, Name>, Blob>,
        Field<Known, Name>
      >;
    }
  >;

/** The call as an argument, which may be left out where the route needs nothing. */
export type CallArguments<Given, Known> =
  Record<never, never> extends Known
    ? [call?: Exactly<Given, Known>]
    : [call: Exactly<Given, Known>];
