import type { Claim } from '@istaka/contracts';
import type { List } from '../../api/resource.js';

export const claims: List<Claim> = { path: '/claims' };
export const myClaims: List<Claim> = { ...claims, params: { mine: true } };
