// A problem, as the source of a recurrence's inputs.
import { filesOf } from 'virtual:lesson-files';
import { isDrill } from '../drill/drill';
import { ownMessages } from '../i18n/catalog';
import type { Messages } from '../i18n/translate';
import { type LessonData, loadLesson } from '../lesson/load';
import type { Posed } from '../lesson/problem';
import { pathTo } from '../links/paths';
import { loadListings } from '../listings/load';
import { OBJECTS } from '../notation/emit/objects';
import type { Signature } from '../notation/emit/program';

/** What a page knows of a problem before it is fetched. */
export interface Listed {
  id: string;
  title: string;
  signature: Signature;
  /** A menu keeps the practice problems apart from the course. */
  isPractice?: boolean;
}

export interface Supplier extends Listed {
  lesson: LessonData<Posed>;
  /** Its statement and the names of its examples. Its other words are about its own figures. */
  messages: Messages;
}

/** As a practice problem declares it, or as a course problem's Java listing has it. */
export async function signatureOf(id: string): Promise<Signature> {
  const { problem } = await (await filesOf(id))['./problem.ts']<{ problem: Posed }>();
  if (isDrill(problem)) return problem.signature;
  const { source } = (await loadListings(id, 'java')).table;
  const header = /public (int|long|boolean) (\w+)\((.*?)\)/.exec(source);
  if (!header) throw new Error(`The Java listing of ${id} has no public method`);
  const objects = header[3].split(', ').flatMap((parameter) => {
    const [type, name] = parameter.split(' ');
    return OBJECTS.filter((kind) => kind === type).map((kind) => [name, kind]);
  });
  return {
    name: header[2],
    result: header[1] as Signature['result'],
    objects: Object.fromEntries(objects),
  };
}

export async function listedOf({ id, title }: Omit<Listed, 'signature'>): Promise<Listed> {
  return { id, title, signature: await signatureOf(id) };
}

/** A file of its own, so that no page grows with the number of problems. */
export async function fetchProblems(locale: string): Promise<Listed[]> {
  return (await fetch(`${pathTo(locale)}whiteboard-menu.json`)).json();
}

export async function loadSupplier(listed: Listed, locale: string): Promise<Supplier> {
  const [lesson, activities] = await Promise.all([
    loadLesson<Posed>(listed, locale),
    ownMessages(listed.id, locale, 'activities'),
  ]);
  const presets = Object.entries(lesson.messages).filter(([key]) => key.startsWith('preset.'));
  const messages = {
    ...Object.fromEntries(presets),
    'problem.statement': activities['problem.statement'],
  };
  return { ...listed, lesson, messages };
}
