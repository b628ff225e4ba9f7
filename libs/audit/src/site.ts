import { utf8Text } from '@istaka/record';
import { z } from 'zod';
import { CannotAudit } from './problems.js';

/** A server, or a folder that was saved from one. */
export interface Site {
  /** By its path below `/api/v1/`. Null if the site says that there is no such thing. */
  get(path: string): Promise<Uint8Array | null>;
}

const PAGE_SIZE = 200;
const SPARE_PAGES = 50;
/** Enough to hide a network's delay, and few enough not to hold up a hall. */
export const REQUESTS_AT_ONCE = 4;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function readJson<Answer>(
  site: Site,
  path: string,
  schema: z.ZodType<Answer>,
): Promise<Answer | null> {
  const bytes = await site.get(path);
  if (!bytes) return null;
  const { success, data } = schema.safeParse(parseJson(utf8Text(bytes)));
  if (!success) throw new CannotAudit(`its answer to ${path} is not what an Istaka gives`);
  return data;
}

/** A list that should have about `expected` items. One that never ends is cut off well after that. */
export async function readList<Item>(
  site: Site,
  path: string,
  item: z.ZodType<Item>,
  { expected, onPage }: { expected: number; onPage?: (read: number) => void },
): Promise<Item[]> {
  const schema = z.object({ items: z.array(item), next: z.string().nullable() });
  const first = `${path}${path.includes('?') ? '&' : '?'}limit=${String(PAGE_SIZE)}`;
  const items: Item[] = [];
  let address: string | null = first;
  for (let pages = 0; address && pages < expected / PAGE_SIZE + SPARE_PAGES; pages++) {
    const page: z.infer<typeof schema> | null = await readJson(site, address, schema);
    for (const each of page?.items ?? []) items.push(each);
    onPage?.(items.length);
    address = page?.next ? `${first}&cursor=${encodeURIComponent(page.next)}` : null;
  }
  return items;
}
