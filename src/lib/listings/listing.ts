/** By file extension. */
export const languages = { py: 'Python', java: 'Java', cpp: 'C++', ts: 'TypeScript' };

export type Language = keyof typeof languages;

/** A run of code, and either its kind of token or the role whose colour it takes. */
export type Token = [text: string, style?: string];

export interface Line {
  tokens: Token[];
  /** The places in the method that this line stands for. */
  places: string[];
}

export interface Listing {
  /** The whole solution, as it is copied. */
  source: string;
  /** The part that a figure shows. */
  lines: Line[];
}

export type Listings = Partial<Record<Language, Listing>>;

/** `# @choose; left: dp[i + 1][j]` names a line's places, then the code that a role colours. */
export const MARK = /\s*(?:#|\/\/) @(.*)$/;

export function withoutMarks(file: string): string {
  return file.replace(new RegExp(MARK, 'gm'), '');
}
