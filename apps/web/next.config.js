import { fileURLToPath } from 'node:url';

process.env.NEXT_TELEMETRY_DISABLED = '1';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

// The bundled site cannot tell where it is installed.
process.env.ISTAKA_PICTURE_THREAD = pathOf('picture-thread.js');

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  outputFileTracingRoot: pathOf('../..'),
  // With either of these on, Next writes into its installation while it serves.
  images: { unoptimized: true },
  // Titles and link previews go in the head for every reader, not only for the crawlers Next knows.
  htmlLimitedBots: /.*/,
  // The pages' own policy has a nonce, and so comes from src/proxy.ts.
  headers: async () => [
    {
      source: '/:path*',
      headers: [
        { key: 'x-content-type-options', value: 'nosniff' },
        { key: 'x-frame-options', value: 'DENY' },
        // An address may hold a one-time token.
        { key: 'referrer-policy', value: 'same-origin' },
      ],
    },
    {
      // A web worker obeys the policy of its script, not that of its page.
      source: '/_next/static/:path*',
      headers: [{ key: 'content-security-policy', value: "default-src 'self'" }],
    },
  ],
  // `npm run types` checks them, so that a first start need not.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    // This is all that we need of next-intl's plugin, which would load a compiler at every start.
    resolveAlias: {
      'next-intl/config': './src/i18n/request.ts',
      // Its `precompile` option. See src/i18n/compiled.ts.
      'use-intl/format-message': 'use-intl/format-message/format-only',
    },
    rules: {
      '*.woff': { condition: { query: '?bytes' }, type: 'bytes' },
      '*.{ts,tsx}': {
        condition: { not: 'foreign' },
        loaders: [pathOf('direct-imports-loader.js')],
      },
    },
  },
  experimental: {
    isrFlushToDisk: false,
    // A page's code is loaded when it is first asked for.
    preloadEntriesOnStart: false,
    turbopackSourceMaps: false,
  },
};

export default config;
