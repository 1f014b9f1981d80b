/** Pages of prose that belong to no problem. Each is a folder of guides/, with a file for each locale. */
export const GUIDES = ['choosing-a-state', 'teach'];

/** The folders of all the pages that belong to no problem, in the order of the header. */
export const OTHER_PAGES = ['practice', ...GUIDES, 'whiteboard', 'playground', 'glossary'];
