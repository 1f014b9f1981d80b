import type { Params } from '../i18n/translate';

/** Why some text was not accepted. Its message is a key, put into words by the page. */
export class Refusal extends Error {
  constructor(
    key: string,
    readonly params: Params = {},
  ) {
    super(key);
  }
}

/** An edit that is only half made. A link is refused for it, but a reader just gets a hint. */
export class Unfinished extends Refusal {}

/** The result of `read`, or the refusal that it threw. */
export function attempt<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** As much of the reader's text as a message can hold. */
export function quote(text: string): string {
  const characters = [...text.slice(0, 60)];
  return characters.length > 24 ? `${characters.slice(0, 23).join('')}…` : text;
}
