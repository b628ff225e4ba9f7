'use client';

import type { SignUp } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { failureOf } from '../../api/failure.js';
import { useAction, type ActionApi } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { startOverAt, useAccount } from './session.js';

async function signUp(api: ActionApi, account: SignUp, token: string | undefined): Promise<void> {
  if (token) await api.post('/setup', { body: { ...account, token } });
  else await api.post('/accounts', { body: account });
  await api.post('/sessions', { body: { username: account.username, password: account.password } });
}

/** With the token of the set-up link, the account is the installation's first admin. */
export function SignUpForm({ next, setUpToken }: { next: string; setUpToken?: string }): ReactNode {
  const t = useTranslations('accounts');
  const isGuest = useAccount()?.guest && !setUpToken;
  const send = (api: ActionApi, body: SignUp): Promise<unknown> =>
    isGuest ? api.post('/guests/current/account', { body }) : signUp(api, body, setUpToken);
  const action = useAction(send, {
    onSuccess: () => startOverAt(next),
  });
  const refused = failureOf(action.error).fields?.map(({ path }) => path) ?? [];
  const field = (name: keyof SignUp) => ({
    name,
    required: true,
    label: t(name),
    hint: t(`hints.${name}`),
    error: refused.includes(name) && t(`faults.${name}`),
  });
  return (
    <Form
      onSubmit={(text) =>
        action.mutate({
          displayName: text('displayName'),
          username: text('username'),
          password: text('password'),
        })
      }
    >
      {isGuest && <Notice>{t('signUp.asGuest')}</Notice>}
      <TextField {...field('displayName')} autoComplete="name" maxLength={80} />
      <TextField
        {...field('username')}
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={64}
      />
      <TextField {...field('password')} type="password" autoComplete="new-password" />
      <ErrorNotice error={action.error} />
      <Button type="submit" variant="primary" busy={action.isPending || action.isSuccess}>
        {t(setUpToken ? 'setUp.submit' : 'signUp.submit')}
      </Button>
    </Form>
  );
}
