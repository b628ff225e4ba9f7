import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Disclosure } from '../../ui/layout.js';
import styles from './sheets.module.css';

const EXAMPLES = {
  across: '8H ADET 12',
  down: 'H8 ADET 12 96',
  rack: 'AEDT?LM 8H ADET',
  blank: '8H ADEt · 8h ade?t',
  pass: 'pas · -',
  exchange: '-ĞJV · -3',
  withdrawal: '--',
  bonus: '+5',
  time: '2: süre 10',
} as const;
const KINDS = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];

export function NotationHelp(): ReactNode {
  const t = useTranslations('sheets.notation');
  return (
    <Disclosure summary={t('title')}>
      <dl className={styles.notation}>
        {KINDS.map((kind) => (
          <div key={kind}>
            <dt>
              <code>{EXAMPLES[kind]}</code>
            </dt>
            <dd>{t(kind)}</dd>
          </div>
        ))}
      </dl>
    </Disclosure>
  );
}
