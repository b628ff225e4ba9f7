import type { Claim } from '@istaka/contracts';
import { resource, type List } from '../../api/resource.js';

export const claims: List<Claim> = resource('/claims');
export const myClaims: List<Claim> = resource('/claims', { query: { mine: true } });
