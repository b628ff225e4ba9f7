'use client';

import type { Account, Role } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { useAction, useList } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { ConfirmDialog } from '../../ui/dialog.js';
import { Checkbox, TextField } from '../../ui/field.js';
import { Card, Row, Rows } from '../../ui/layout.js';
import { Badge, ErrorNotice } from '../../ui/notice.js';
import { Paged } from '../../ui/states.js';
import { useSettled } from '../../ui/use-settled.js';
import { startOverAt, useAccount } from '../accounts/index.js';
import { PlayerLink } from '../players/index.js';
import { AccessDialog } from './access-dialog.js';
import { accounts } from './queries.js';

const OFFICES = ['referee', 'director', 'admin'] as const;

export function Accounts(): ReactNode {
  const t = useTranslations('admin.accounts');
  const [search, setSearch] = useState('');
  const [edited, edit] = useState<Account>();
  const access = useTranslations('admin.access');
  const me = useAccount()?.playerId;
  const [opened, open] = useState<Account>();
  const list = useList(accounts(useSettled(search.trim())));
  return (
    <>
      <TextField
        type="search"
        label={t('search')}
        maxLength={80}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Card flush>
        <Paged list={list} empty={t('none')}>
          {(items) => (
            <Rows>
              {items.map((account) => (
                <li key={account.playerId}>
                  <p>
                    <PlayerLink id={account.playerId} name={account.displayName} />{' '}
                    <small className="muted">{account.username}</small>
                  </p>
                  <Row>
                    {account.suspended && <Badge tone="danger">{access('suspended')}</Badge>}
                    {OFFICES.filter((role) => account.roles.includes(role)).map((role) => (
                      <Badge key={role} tone="info">
                        {t(`roles.${role}`)}
                      </Badge>
                    ))}
                    {account.playerId !== me && (
                      <Button
                        size="small"
                        aria-label={access('of', { name: account.displayName })}
                        onClick={() => open(account)}
                      >
                        {access('open')}
                      </Button>
                    )}
                    <Button
                      size="small"
                      aria-label={t('rolesOf', { name: account.displayName })}
                      onClick={() => edit(account)}
                    >
                      {t('edit')}
                    </Button>
                  </Row>
                </li>
              ))}
            </Rows>
          )}
        </Paged>
      </Card>
      {opened && <AccessDialog account={opened} onClose={() => open(undefined)} />}
      {edited && <RolesDialog account={edited} onClose={() => edit(undefined)} />}
    </>
  );
}

function RolesDialog({ account, onClose }: { account: Account; onClose: () => void }): ReactNode {
  const t = useTranslations('admin.accounts');
  const [roles, setRoles] = useState<readonly Role[]>(account.roles);
  const stepsDown = useAccount()?.playerId === account.playerId && !roles.includes('admin');
  const save = useAction(
    (api) => api.put('/accounts/{id}/roles', { path: { id: account.playerId }, body: { roles } }),
    stepsDown
      ? { onSuccess: () => startOverAt('/admin') }
      : { refreshes: ['/accounts'], onSuccess: onClose },
  );
  return (
    <ConfirmDialog
      title={t('rolesOf', { name: account.displayName })}
      confirmLabel={t('save')}
      busy={save.isPending}
      onConfirm={() => save.mutate()}
      onClose={onClose}
    >
      {OFFICES.map((role) => (
        <Checkbox
          key={role}
          label={t(`roles.${role}`)}
          hint={t(`powers.${role}`)}
          checked={roles.includes(role)}
          onChange={({ target }) =>
            setRoles(target.checked ? [...roles, role] : roles.filter((each) => each !== role))
          }
        />
      ))}
      <ErrorNotice error={save.error} />
    </ConfirmDialog>
  );
}
