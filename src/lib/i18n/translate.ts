import type { Value } from '../values/value';
import { exact } from './numbers';

export type Messages = Record<string, string>;
export type Params = Record<string, Value>;

/** A sentence in pieces, some of them styled. It is never HTML. */
export type Text = { text: string; style?: string }[];

export interface Translate {
  (key: string, params?: Params): string;
  /** The message with its <b>, <code> and colour spans kept as styles. */
  rich(key: string, params?: Params): Text;
  add(messages: Messages): void;
}

const SPAN = /<(b|code|blue|orange|violet)>(.*?)<\/\1>/;
/** `{count}` gives the value; `{count|way|ways}` gives the word that agrees with it. */
const SLOT = /\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}/g;

export function translator(initial: Messages): Translate {
  const messages = { ...initial };
  const cut = new Map<string, string[]>();

  function rich(key: string, params: Params = {}): Text {
    if (!(key in messages)) throw new Error(`No message "${key}"`);
    // Spans are cut before slots are filled, so a reader's own text can never become markup.
    const message = messages[key];
    const pieces = cut.get(message) ?? message.split(SPAN);
    cut.set(message, pieces);
    const text: Text = [];
    for (let index = 0; index < pieces.length; index += 3) {
      const [before, style, inside] = pieces.slice(index, index + 3);
      if (before) text.push({ text: fill(before, params) });
      if (style) text.push({ text: fill(inside, params), style });
    }
    return text;
  }

  const t = (key: string, params?: Params): string => plain(rich(key, params));
  return Object.assign(t, { rich, add: (more: Messages) => void Object.assign(messages, more) });
}

export function plain(text: Text): string {
  return text.map((piece) => piece.text).join('');
}

function fill(template: string, params: Params): string {
  if (!template.includes('{')) return template;
  return template.replace(SLOT, (_, name: string, one?: string, many?: string) => {
    if (!(name in params)) throw new Error(`No value for {${name}} in "${template}"`);
    const value = exact(params[name]);
    return (value === '1' ? one : many) ?? value;
  });
}
