import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

export function KeyboardHelp(): ReactNode {
  const t = useTranslations('board');
  return (
    <small className="muted wide-only">{t.rich('keys', { k: (key) => <kbd>{key}</kbd> })}</small>
  );
}
