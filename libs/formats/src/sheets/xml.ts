import { Parser } from 'saxen';

export interface XmlVisitor {
  /** Names come without their namespace prefix. */
  open(name: string, attribute: (name: string) => string | undefined): void;
  /** With the text just before the closing tag. Returns false to stop. */
  close?(name: string, text: string): boolean;
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Whether the document was well formed as far as it was read. */
export function walkXml(xml: string, visitor: XmlVisitor): boolean {
  const parser = new Parser();
  let text = '';
  let isSound = true;
  parser.on('openTag', (name, attributes, decode) => {
    text = '';
    visitor.open(local(name), (wanted) => {
      const value = Object.entries(attributes()).find(([key]) => local(key) === wanted)?.[1];
      return value === undefined ? undefined : decode(value);
    });
  });
  parser.on('text', (value, decode) => (text += decode(value)));
  parser.on('cdata', (value) => (text += value));
  parser.on('closeTag', (name) => {
    if (visitor.close?.(local(name), text) === false) parser.stop();
  });
  parser.on('error', () => (isSound = false));
  parser.parse(xml);
  return isSound;
}
