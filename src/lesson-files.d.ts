declare module 'virtual:lesson-files' {
  /**
   * What fetches each file of a lesson, by its path in either of the lesson's folders, such as
   * `./problem.ts` or `./en.md`. See src/lib/site/lesson-files.ts.
   */
  export function filesOf(lesson: string): Promise<Record<string, <Module>() => Promise<Module>>>;
}
