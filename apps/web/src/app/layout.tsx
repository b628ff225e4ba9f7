import '@fontsource-variable/figtree/wght.css';
import '@fontsource/bitter/700.css';
import '../styles/tokens.css';
import '../styles/base.css';
import type { Metadata, Viewport } from 'next';
import { NextIntlClientProvider } from 'next-intl';
import { getLocale, getTranslations } from 'next-intl/server';
import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { QueryProvider } from '../api/query-provider.js';
import { preload } from '../api/server.js';
import { currentSession } from '../features/accounts/index.js';
import { inbox } from '../features/inbox/index.js';
import { Summons } from '../features/lobby/index.js';
import {
  Brand,
  currentSite,
  iconPath,
  nameOfSite,
  previewOf,
  THEME_COLOURS,
} from '../features/site/index.js';
import { messagesOf, Provide } from '../page/provide.js';
import { requestOrigin } from '../page/request-origin.js';
import { Header } from '../shell/header.js';
import { THEME_COOKIE, THEMES, type Theme } from '../shell/preferences.js';

async function chosenTheme(): Promise<Theme> {
  const chosen = (await cookies()).get(THEME_COOKIE)?.value;
  return THEMES.find((each) => each === chosen) ?? 'system';
}

export async function generateViewport(): Promise<Viewport> {
  const theme = await chosenTheme();
  const byScheme = Object.entries(THEME_COLOURS).map(([scheme, color]) => ({
    media: `(prefers-color-scheme: ${scheme})`,
    color,
  }));
  return { themeColor: theme === 'system' ? byScheme : THEME_COLOURS[theme] };
}

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('shell');
  const origin = await requestOrigin();
  const site = await currentSite();
  const name = nameOfSite(site);
  return {
    // Next would put the page's title in the place of a %s in the name.
    title: { default: name, template: `%s · ${name.replaceAll('%s', '%\u200bs')}` },
    description: site.text ?? t('description'),
    openGraph: await previewOf('/picture'),
    icons: { icon: site.logo ? iconPath('96', site) : '/icon.svg', apple: iconPath('apple', site) },
    appleWebApp: { title: site.shortName ?? name },
    metadataBase: URL.canParse(origin) ? new URL(origin) : undefined,
  };
}

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const theme = await chosenTheme();
  // The frame is drawn even when the API does not answer.
  const [site, session] = await Promise.all([currentSite(), preload(currentSession)]);
  if (session?.account) await preload(inbox);
  return (
    <html lang={await getLocale()} data-theme={theme}>
      <body>
        <NextIntlClientProvider
          messages={await messagesOf(['shell', 'navigation', 'ui', 'problems', 'board'])}
        >
          <QueryProvider>
            <Provide>
              <Header theme={theme} brand={<Brand site={site} />} />
              <main id="content" tabIndex={-1}>
                {children}
              </main>
              <Summons />
            </Provide>
          </QueryProvider>
        </NextIntlClientProvider>
      </body>
    </html>
  );
}
