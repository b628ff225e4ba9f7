'use client';

import type { LogIn } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { startOverAt, useAccount } from './session.js';

export function LogInForm({ next }: { next: string }): ReactNode {
  const t = useTranslations('accounts');
  const isGuest = useAccount()?.guest;
  const logIn = useAction((api, body: LogIn) => api.post('/sessions', { body }), {
    onSuccess: () => startOverAt(next),
  });
  return (
    <Form
      onSubmit={(text) => logIn.mutate({ username: text('username'), password: text('password') })}
    >
      {isGuest && <Notice tone="warning">{t('logIn.asGuest')}</Notice>}
      <TextField
        label={t('username')}
        name="username"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        required
      />
      <TextField
        label={t('password')}
        name="password"
        type="password"
        autoComplete="current-password"
        required
      />
      <ErrorNotice error={logIn.error} />
      <Button type="submit" variant="primary" busy={logIn.isPending || logIn.isSuccess}>
        {t('logIn.submit')}
      </Button>
    </Form>
  );
}
