'use client';

import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button, IconButton } from './button.js';
import styles from './dialog.module.css';
import { Row } from './layout.js';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser holds the focus in it, and gives it back. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const t = useTranslations('ui');
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      className={styles.dialog}
      aria-labelledby={id}
      onCancel={({ target }) => target === element.current && onClose()}
    >
      <h2 id={id}>{title}</h2>
      {children}
      <div className={styles.close}>
        <IconButton label={t('close')} variant="quiet" size="small" onClick={onClose}>
          <X />
        </IconButton>
      </div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  confirmLabel: string;
  onConfirm: () => void;
  danger?: boolean;
  busy?: boolean;
  disabled?: boolean;
}

export function ConfirmDialog({
  confirmLabel,
  onConfirm,
  danger,
  busy,
  disabled,
  children,
  ...dialog
}: ConfirmProps): ReactNode {
  const t = useTranslations('ui');
  return (
    <Dialog {...dialog}>
      {children}
      <Row justify="end">
        <Button onClick={dialog.onClose}>{t('cancel')}</Button>
        <Button variant={danger ? 'danger' : 'primary'} {...{ busy, disabled }} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </Row>
    </Dialog>
  );
}
