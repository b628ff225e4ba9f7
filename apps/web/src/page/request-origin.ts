import { headers } from 'next/headers';

/** The address by which the visitor reached the site. */
export async function requestOrigin(): Promise<string> {
  const request = await headers();
  const host = request.get('x-forwarded-host') ?? request.get('host');
  return `${request.get('x-forwarded-proto') ?? 'http'}://${host}`;
}
