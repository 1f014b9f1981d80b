/** Each term, and where it is taught: a lesson and one of its headings. */
export const terms: Record<string, string> = {};
