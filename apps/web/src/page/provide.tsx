import { dehydrate, HydrationBoundary } from '@tanstack/react-query';
import type { Messages } from 'next-intl';
import { getMessages } from 'next-intl/server';
import type { ReactNode } from 'react';
import { requestCache } from '../api/server.js';
import { MoreMessages } from '../i18n/more-messages.js';

export async function messagesOf(
  features: readonly (keyof Messages)[],
): Promise<Partial<Messages>> {
  const all = await getMessages();
  return Object.fromEntries(features.map((feature) => [feature, all[feature]]));
}

/** Hands a page's client components what the server has read, and the messages that they use. */
export async function Provide({
  messages = [],
  children,
}: {
  messages?: readonly (keyof Messages)[];
  children: ReactNode;
}): Promise<ReactNode> {
  return (
    <HydrationBoundary state={dehydrate(requestCache())}>
      <MoreMessages messages={await messagesOf(messages)}>{children}</MoreMessages>
    </HydrationBoundary>
  );
}
