import type { Account, Role } from '@istaka/contracts';

export function hasRole(account: Account | null, ...roles: readonly Role[]): boolean {
  return account?.roles.some((role) => role === 'admin' || roles.includes(role)) ?? false;
}
