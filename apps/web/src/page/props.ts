export type SearchParams = Readonly<Record<string, string | string[] | undefined>>;

export interface PageProps<Name extends string = never> {
  readonly params: Promise<Record<Name, string>>;
  readonly searchParams: Promise<SearchParams>;
}

/** The first value of a parameter, which a URL may repeat. */
export function single(value: string | string[] | undefined): string | undefined {
  return Array.isArray(value) ? value[0] : value;
}
