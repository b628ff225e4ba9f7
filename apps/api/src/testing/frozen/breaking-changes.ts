import { schemaChanges, type Side } from './schema-changes.js';

/** Whatever could break a program that was written against the OpenAPI document `before`. */
export function breakingChanges(before: any, after: any): string[] {
  const operations = operationsOf(after);
  return [...operationsOf(before)].flatMap(([route, old]) => {
    const current = operations.get(route);
    return (current ? operationChanges(old, current) : ['is gone']).map(
      (change) => `${route}: ${change}`,
    );
  });
}

/** By route, with every reference replaced by what it names. */
function operationsOf({ paths, components }: any): Map<string, any> {
  const resolve = (_: string, value: any) =>
    value?.$ref ? components.schemas[value.$ref.split('/').at(-1)] : value;
  return new Map(
    Object.entries<object>(JSON.parse(JSON.stringify(paths, resolve))).flatMap(([path, methods]) =>
      Object.entries(methods).map(
        ([method, operation]) => [`${method.toUpperCase()} ${path}`, operation] as const,
      ),
    ),
  );
}

function operationChanges(before: any, after: any): string[] {
  return [
    ...(isTighter(before['x-access'], after['x-access']) ? ['lets fewer people in'] : []),
    ...(after['x-max-bytes'] < before['x-max-bytes'] ? ['takes smaller files'] : []),
    ...parameterChanges(before.parameters ?? [], after.parameters ?? []),
    ...(after.requestBody?.required && !before.requestBody?.required
      ? ['now requires a body']
      : []),
    ...contentChanges(before.requestBody, after.requestBody, 'request', 'body'),
    ...Object.entries(before.responses).flatMap(([status, answer]) =>
      after.responses[status]
        ? contentChanges(
            answer,
            after.responses[status],
            'answer',
            status === 'default' ? 'refusal' : 'answer',
          )
        : `no longer answers ${status}`,
    ),
  ];
}

function isTighter(before: string | string[], after: string | string[]): boolean {
  if (after === 'anyone') return false;
  if (after === 'account') return before === 'anyone';
  return !Array.isArray(before) || before.some((role) => !after.includes(role));
}

function parameterChanges(before: any[], after: any[]): string[] {
  const twinOf = (parameter: any, among: any[]) =>
    among.find((each) => each.name === parameter.name && each.in === parameter.in);
  return [
    ...before.flatMap((old) => {
      const twin = twinOf(old, after);
      return twin
        ? schemaChanges(old.schema, twin.schema, 'request', old.name)
        : `lost the parameter ${old.name}`;
    }),
    ...after
      .filter((each) => each.required && !twinOf(each, before)?.required)
      .map(({ name }) => `now requires the parameter ${name}`),
  ];
}

function contentChanges(before: any, after: any, side: Side, at: string): string[] {
  return Object.entries<any>(before?.content ?? {}).flatMap(([type, { schema }]) =>
    after?.content?.[type]
      ? schemaChanges(schema, after.content[type].schema, side, at)
      : `${at} is no longer ${type}`,
  );
}
