import type { Finding, SheetEntry, SheetRow, Step } from '@istaka/rules';
import type { z } from 'zod';
import { described } from './fields.js';

/** The objects that an answer holds just as the rules library makes them. */
export interface RulesTypes {
  Step: Step;
  Finding: Finding;
  SheetEntry: SheetEntry;
  SheetRow: SheetRow;
}

/** All that OpenAPI says of each. A generator of types can tell them apart by it. */
export const RULES_TYPE_DESCRIPTIONS: Readonly<Record<keyof RulesTypes, string>> = {
  Step: 'A position and what led to it: see docs/api.md',
  Finding: 'Something wrong with a sheet: see docs/game-files.md',
  SheetEntry: 'A line of a score sheet',
  SheetRow: 'The computed figures of that line',
};

export function rulesTypeSchema<Name extends keyof RulesTypes>(
  name: Name,
): z.ZodType<RulesTypes[Name]> {
  return described(RULES_TYPE_DESCRIPTIONS[name]);
}
