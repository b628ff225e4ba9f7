import '@fontsource-variable/figtree/wght.css';
import '@fontsource/bitter/700.css';
import '../styles/tokens.css';
import '../styles/base.css';
import type { Metadata } from 'next';
import { NextIntlClientProvider } from 'next-intl';
import { getLocale, getTranslations } from 'next-intl/server';
import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { QueryProvider } from '../api/query-provider.js';
import { preload } from '../api/server.js';
import { currentSession } from '../features/accounts/index.js';
import { inbox } from '../features/inbox/index.js';
import { messagesOf, Provide } from '../page/provide.js';
import { requestOrigin } from '../page/request-origin.js';
import { Header } from '../shell/header.js';
import { THEME_COOKIE, THEMES } from '../shell/preferences.js';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('shell');
  const origin = await requestOrigin();
  return {
    title: { default: 'Istaka', template: '%s · Istaka' },
    description: t('description'),
    metadataBase: URL.canParse(origin) ? new URL(origin) : undefined,
  };
}

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const chosen = (await cookies()).get(THEME_COOKIE)?.value;
  const theme = THEMES.find((each) => each === chosen) ?? 'system';
  // The frame is drawn even when the API does not answer.
  if ((await preload(currentSession))?.account) await preload(inbox);
  return (
    <html lang={await getLocale()} data-theme={theme}>
      <body>
        <NextIntlClientProvider
          messages={await messagesOf(['shell', 'navigation', 'ui', 'problems', 'board'])}
        >
          <QueryProvider>
            <Provide>
              <Header theme={theme} />
              <main id="content" tabIndex={-1}>
                {children}
              </main>
            </Provide>
          </QueryProvider>
        </NextIntlClientProvider>
      </body>
    </html>
  );
}
