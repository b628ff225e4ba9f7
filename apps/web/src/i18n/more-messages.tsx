'use client';

import { IntlProvider, useLocale, useMessages, type Messages } from 'next-intl';
import { useMemo, type ReactNode } from 'react';

/** Adds a page's messages to those of the shell, which a plain nested provider would replace. */
export function MoreMessages({
  messages,
  children,
}: {
  messages: Partial<Messages>;
  children: ReactNode;
}): ReactNode {
  const inherited = useMessages();
  const merged = useMemo(() => ({ ...inherited, ...messages }), [inherited, messages]);
  return (
    <IntlProvider locale={useLocale()} messages={merged}>
      {children}
    </IntlProvider>
  );
}
