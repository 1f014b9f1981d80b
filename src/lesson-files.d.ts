declare module 'virtual:lesson-files' {
  /**
   * What fetches each file of a lesson, by its path in either of the lesson's folders, such as
   * `./problem.ts`, `./en.md` or, for all listings in a language, `./listings/py`.
   * See src/lib/site/lesson-files.ts.
   */
  export function filesOf(lesson: string): Promise<Record<string, <Module>() => Promise<Module>>>;
}
