'use client';

import type { ResetPassword } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button, ButtonLink } from '../../ui/button.js';
import { Form } from '../../ui/form.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { NewPasswordField } from './new-password-field.js';
import { logInPath } from './next-path.js';
import { currentSession } from './queries.js';

export function ResetPasswordForm({ token, next }: { token: string; next: string }): ReactNode {
  const t = useTranslations('accounts');
  const reset = useAction((api, body: ResetPassword) => api.post('/password-resets', { body }), {
    refreshes: [currentSession],
  });
  if (reset.isSuccess)
    return (
      <>
        <Notice tone="success">{t('reset.done')}</Notice>
        <ButtonLink variant="primary" href={logInPath(next)}>
          {t('logIn.submit')}
        </ButtonLink>
      </>
    );
  return (
    <Form onSubmit={(text) => reset.mutate({ token, password: text('password') })}>
      <NewPasswordField />
      <ErrorNotice error={reset.error} />
      <Button type="submit" variant="primary" busy={reset.isPending}>
        {t('reset.submit')}
      </Button>
    </Form>
  );
}
