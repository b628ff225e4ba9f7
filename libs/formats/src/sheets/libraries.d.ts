// The parts that are used. The published types of papaparse would bring Node's into a pure lib.
declare module 'papaparse' {
  interface Options {
    delimiter: string;
    newline: string;
    fastMode: boolean;
    step(result: { data: string[]; errors: unknown[] }, parser: { abort(): void }): void;
  }
  const Papa: {
    parse(text: string, options: Options): void;
    unparse(
      rows: unknown[][],
      options: { delimiter: string; quotes(cell: unknown): boolean },
    ): string;
  };
  export default Papa;
}

declare module 'saxen' {
  type Decode = (text: string) => string;
  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: 'closeTag' | 'text', listener: (value: string, decode: Decode) => void): void;
    on(event: 'cdata', listener: (value: string) => void): void;
    on(event: 'error', listener: () => void): void;
    parse(xml: string): void;
    stop(): void;
  }
}
