import { withParams } from '../../api/address.js';

const FORMS = /^\/(login|signup|setup|reset)\b/;

/** Where to go after logging in: only ever a page of this site, and not the form again. */
export function nextPath(asked: string | undefined): string {
  const isOwnPage = asked !== undefined && /^\/(?!\/)[^\\\s]*$/.test(asked);
  return isOwnPage && !FORMS.test(asked) ? asked : '/';
}

export function logInPath(next: string, form: '/login' | '/signup' = '/login'): string {
  const path = nextPath(next);
  return withParams(form, { next: path === '/' ? undefined : path });
}

/** The page to come back to: this one with its query, or the one that this form leads to. */
export function returnPath(
  pathname: string,
  query: Pick<URLSearchParams, 'get' | 'toString'>,
): string {
  if (FORMS.test(pathname)) return nextPath(query.get('next') ?? undefined);
  return [pathname, query.toString()].filter(Boolean).join('?');
}
