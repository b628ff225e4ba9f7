import compile from '@eloqnt/icu-minify/compile';

/**
 * Messages as next-intl takes them when it has no parser: `next.config.js` leaves that out, to spare
 * each browser 10 kB. The type stays, because next-intl derives a message's arguments from its text.
 */
export function compiled<Messages extends object>(messages: Messages): Messages {
  return Object.fromEntries(
    Object.entries(messages).map(([key, value]) => [
      key,
      // A plural's branches come without a prototype, and React hands no such object to the browser.
      typeof value === 'string' ? structuredClone(compile(value)) : compiled(value),
    ]),
  ) as Messages;
}
