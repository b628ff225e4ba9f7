import type { Metadata } from 'next';
import type { ReactNode } from 'react';

export const metadata: Metadata = { title: 'Istaka' };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="tr">
      <body>{children}</body>
    </html>
  );
}
