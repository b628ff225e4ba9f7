import { withParams } from '../../api/address.js';

/** Where to go after logging in: only ever a page of this site, and not the form again. */
export function nextPath(asked: string | undefined): string {
  const isOwnPage = asked !== undefined && /^\/(?!\/)[^\\\s]*$/.test(asked);
  return isOwnPage && !/^\/(login|signup|setup)\b/.test(asked) ? asked : '/';
}

export function logInPath(next: string, form: '/login' | '/signup' = '/login'): string {
  const path = nextPath(next);
  return withParams(form, { next: path === '/' ? undefined : path });
}
