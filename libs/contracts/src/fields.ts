import {
  isPlayableShape,
  nameFault,
  normalForm,
  toTileLetters,
  type NameKind,
} from '@istaka/lexicon';
import { BLANK, SQUARE_PATTERN, TURKISH } from '@istaka/rules';
import { z } from 'zod';

export const idSchema = z.guid().toLowerCase();
export const hashSchema = z
  .string()
  .regex(/^[0-9a-fA-F]{64}$/, 'Expected 64 hex digits')
  .toLowerCase();
export const timeSchema = z.iso
  .datetime()
  .refine((time) => time >= '1900', 'Expected a time after 1900');
export const daySchema = z.iso.date().refine((day) => day >= '1900', 'Expected a day after 1900');
export const pointsSchema = z.int().min(-9999).max(9999);
export const flagSchema = z.stringbool();

/**
 * Display names by player id. They are looked up on reading, so that they can be erased. Where two
 * people in one answer have the same name, each has their number after it.
 */
export const namesSchema = z.record(z.string(), z.string());
export type Names = z.infer<typeof namesSchema>;

/** Text that PostgreSQL can store and that has one canonical spelling. */
export function textSchema(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .overwrite(normalForm)
    .min(1)
    .max(maxLength)
    .refine((text) => !/\0|\p{Cs}/u.test(text), 'Holds a NUL or half a surrogate pair');
}

/** A name that may be a stored one. Whatever stores it as new asks `nameFault` first. */
export const nameSchema = textSchema(80)
  .overwrite((name) => name.replace(/\p{Zs}+/gu, ' '))
  .refine((name) => !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(name), 'Holds a control character')
  .refine((name) => /[\p{L}\p{N}\p{S}]/u.test(name), 'Holds nothing to read');

export function newNameSchema(kind: NameKind): z.ZodString {
  return nameSchema.superRefine((name, context) => {
    const message = nameFault(name, kind);
    if (message) context.addIssue({ code: 'custom', message });
  });
}

export const wordSchema = z
  .string()
  .max(60)
  .overwrite(toTileLetters)
  .refine(isPlayableShape, 'Expected 2 to 15 letters of the Turkish alphabet');

const isLetter = (text: string): boolean => text.length === 1 && TURKISH.alphabet.includes(text);
const typedTile = z.string().max(4).overwrite(toTileLetters);

export const letterSchema = typedTile.refine(isLetter, 'Expected a letter of the Turkish alphabet');
export const tileSchema = typedTile.refine(
  (tile) => tile === BLANK || isLetter(tile),
  'Expected a letter of the Turkish alphabet, or ? for a blank',
);
export const squareSchema = z
  .string()
  .toUpperCase()
  .regex(SQUARE_PATTERN, 'Expected a square from A1 to O15');

export function listOf<Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> {
  return z.array(item).readonly();
}

/** An object in an answer whose shape the rules library owns. OpenAPI points to the manual. */
export function described<Shape>(description: string): z.ZodType<Shape> {
  return z.looseObject({}).describe(description) as z.ZodType<Shape>;
}

/** The `version` of a preview. If what it saw has changed, the answer is 409 with a fresh one. */
export const expectedPreviewSchema = z.string().max(64).optional();
