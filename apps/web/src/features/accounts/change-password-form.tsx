'use client';

import type { ChangePassword } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { Fragment, useState, type ReactNode } from 'react';
import { useAction } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Row } from '../../ui/layout.js';
import { ErrorNotice, Notice } from '../../ui/notice.js';
import { NewPasswordField } from './new-password-field.js';
import { mySessions } from './queries.js';

export function ChangePasswordForm({ username }: { username: string }): ReactNode {
  const t = useTranslations('accounts.change');
  // As a key, it empties the fields after each change.
  const [changes, setChanges] = useState(0);
  const change = useAction((api, body: ChangePassword) => api.put('/password', { body }), {
    // The other logins have ended.
    refreshes: [mySessions],
    onSuccess: () => setChanges(changes + 1),
  });
  return (
    <Form
      onSubmit={(text) => change.mutate({ current: text('current'), password: text('password') })}
    >
      {/* Tells a password manager which entry to update. */}
      <input hidden readOnly autoComplete="username" value={username} />
      <Fragment key={changes}>
        <TextField
          label={t('current')}
          name="current"
          type="password"
          autoComplete="current-password"
          maxLength={200}
          required
        />
        <NewPasswordField />
      </Fragment>
      <ErrorNotice error={change.error} />
      {change.isSuccess && <Notice tone="success">{t('done')}</Notice>}
      <Row>
        <Button type="submit" variant="primary" busy={change.isPending}>
          {t('submit')}
        </Button>
      </Row>
    </Form>
  );
}
