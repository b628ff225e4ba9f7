import { fileURLToPath } from 'node:url';

process.env.NEXT_TELEMETRY_DISABLED = '1';

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  outputFileTracingRoot: fileURLToPath(new URL('../..', import.meta.url)),
  // With either of these on, Next writes into its installation while it serves.
  images: { unoptimized: true },
  experimental: {
    isrFlushToDisk: false,
    // Relative imports end in .js here as in the rest of the workspace.
    extensionAlias: { '.js': ['.ts', '.tsx', '.js'] },
  },
};

export default config;
