'use client';

import { Check, Copy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Button } from './button.js';
import styles from './field.module.css';
import { TextField } from './field.js';

const neverChanges = () => () => undefined;

/** A full link to a page of this site, ready to be passed on. */
export function CopyLink({ label, path }: { label: string; path: string }): ReactNode {
  const t = useTranslations('ui');
  const origin = useSyncExternalStore(
    neverChanges,
    () => location.origin,
    () => '',
  );
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    input.current?.select();
    // Plain HTTP has no navigator.clipboard.
    if (document.execCommand('copy')) setCopied(path);
  };
  return (
    <div className={styles.withButton}>
      <TextField ref={input} label={label} value={origin + path} readOnly />
      <Button onClick={copy}>
        {copied === path ? <Check /> : <Copy />}
        {t(copied === path ? 'copied' : 'copy')}
      </Button>
    </div>
  );
}
