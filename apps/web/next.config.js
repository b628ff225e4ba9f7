import { fileURLToPath } from 'node:url';

process.env.NEXT_TELEMETRY_DISABLED = '1';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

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
  webpack(webpack) {
    // This is all that we need of next-intl's plugin, which would load a compiler at every start.
    webpack.resolve.alias['next-intl/config'] = pathOf('src/i18n/request.ts');
    // Next's own settings rule out the type asset/inline.
    webpack.module.rules.push({
      resourceQuery: /^\?inline$/,
      type: 'asset',
      parser: { dataUrlCondition: () => true },
    });
    webpack.module.rules.push({
      enforce: 'pre',
      test: /\.tsx?$/,
      include: pathOf('src'),
      loader: pathOf('direct-imports-loader.js'),
    });
    return webpack;
  },
  experimental: {
    isrFlushToDisk: false,
    // Relative imports end in .js here as in the rest of the workspace.
    extensionAlias: { '.js': ['.ts', '.tsx', '.js'] },
  },
};

export default config;
