/** A request's schema may only come to take more. An answer's must go on saying what it said. */
export type Side = 'request' | 'answer';

const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'];
const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'];
const DEMANDS = ['pattern', 'format', 'exclusiveMinimum', 'exclusiveMaximum'];
const KEYWORDS = new Set([
  ...UPPER_BOUNDS,
  ...LOWER_BOUNDS,
  ...DEMANDS,
  ...['type', 'enum', 'default', 'items', 'properties', 'required', 'additionalProperties'],
  ...['description', 'readOnly'],
]);

/** How a schema's change can break a program, each with the place where it does. */
export function schemaChanges(before: any, after: any, side: Side, at: string): string[] {
  const [olds, news] = [formsOf(before), formsOf(after)];
  const isUnion = olds.filter(({ type }) => type === 'object').length > 1;
  const lost = olds.flatMap((old) => {
    const heirs = news.filter(
      (form) => typeFits(old, form, side) && !(isUnion && differInTag(old, form)),
    );
    if (heirs.length === 0)
      return side === 'answer' && old.type === 'null' ? [] : `${at} is no longer ${nameOf(old)}`;
    return heirs
      .map((heir) => formChanges(old, heir, side, at))
      .sort((a, b) => a.length - b.length)[0]!;
  });
  if (side === 'request' || lost.length > 0) return lost;
  const surprises = news.filter((form) => !olds.some((old) => typeFits(old, form, side)));
  return surprises.map((form) => `${at} may now be ${nameOf(form)}`);
}

/** The alternatives of a union, of which null is one. */
function formsOf({ nullable, oneOf, anyOf, ...form }: any = {}): any[] {
  const unknown = Object.keys(form).find((keyword) => !KEYWORDS.has(keyword));
  if (unknown) throw new Error(`The comparison of schemas must be taught the keyword ${unknown}`);
  return [
    ...((oneOf ?? anyOf)?.flatMap(formsOf) ?? [form]),
    ...(nullable ? [{ type: 'null' }] : []),
  ];
}

function typeFits(before: any, after: any, side: Side): boolean {
  const [sent, taken] = side === 'request' ? [before.type, after.type] : [after.type, before.type];
  return taken === undefined || taken === sent || (taken === 'number' && sent === 'integer');
}

function tagOf({ properties = {} }: any): [string, any] | undefined {
  return Object.entries<any>(properties).find(
    ([name, field]) => ['type', 'kind'].includes(name) && field.enum,
  );
}

function differInTag(before: any, after: any): boolean {
  const [name, tag] = tagOf(before) ?? [];
  return (
    tag?.enum.every((value: unknown) => !after.properties?.[name!]?.enum?.includes(value)) ?? false
  );
}

function nameOf(form: any): string {
  return tagOf(form)?.[1].enum.join(' or ') ?? form.type ?? 'anything';
}

function formChanges(before: any, after: any, side: Side, at: string): string[] {
  const dropped =
    before.enum?.filter((value: unknown) => after.enum?.includes(value) === false) ?? [];
  const isMap = typeof before.additionalProperties === 'object';
  return [
    ...dropped.map((value: unknown) => `${at} lost the value ${value}`),
    ...(side === 'request' ? newDemands(before, after) : brokenPromises(before, after)).map(
      (change) => `${at} ${change}`,
    ),
    ...(before.type === 'array' ? schemaChanges(before.items, after.items, side, `${at}[]`) : []),
    ...(isMap
      ? schemaChanges(before.additionalProperties, after.additionalProperties, side, `${at}.*`)
      : []),
    ...Object.entries(before.properties ?? {}).flatMap(([name, field]) =>
      after.properties?.[name]
        ? schemaChanges(field, after.properties[name], side, `${at}.${name}`)
        : `${at} lost ${name}`,
    ),
  ];
}

function newDemands(before: any, after: any): string[] {
  const tighter = [
    ...UPPER_BOUNDS.filter((bound) => after[bound] < (before[bound] ?? Infinity)),
    ...LOWER_BOUNDS.filter((bound) => after[bound] > (before[bound] ?? -Infinity)),
    ...DEMANDS.filter((demand) => after[demand] && after[demand] !== before[demand]),
    ...(after.enum && !before.enum ? ['enum'] : []),
    ...(after.additionalProperties === false && before.additionalProperties !== false
      ? ['additionalProperties']
      : []),
  ];
  const required = after.required?.filter((name: string) => !before.required?.includes(name)) ?? [];
  const keepsDefault =
    !('default' in before) || JSON.stringify(before.default) === JSON.stringify(after.default);
  return [
    ...tighter.map((keyword) => `has a tighter ${keyword}`),
    ...required.map((name: string) => `now requires ${name}`),
    ...(keepsDefault ? [] : ['has another default']),
  ];
}

function brokenPromises(before: any, after: any): string[] {
  const optional =
    before.required?.filter(
      (name: string) => after.properties?.[name] && !after.required?.includes(name),
    ) ?? [];
  return [
    ...optional.map((name: string) => `may now lack ${name}`),
    ...(before.format && before.format !== after.format ? [`is no longer a ${before.format}`] : []),
  ];
}
