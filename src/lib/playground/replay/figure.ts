import type { Ghosts } from '../../figure/sheet/sheet';
import { cellName, type Plane, planeOf } from '../../figure/sheet/plane';
import type { Choice, Explanation, Scene, Tone, View } from '../../figure/spec';
import { exact, shorten } from '../../i18n/numbers';
import type { Line, Listings, Token } from '../../listings/listing';
import type { Recording } from './recording';
import type { Replay } from './replay';
import { withValues } from './statement';

/** More reads than this have arrows but no cards. */
const CARDS = 3;
const LABEL = 9;

export interface OwnFigure {
  spec: View;
  tones: Record<string, Tone>;
  listings: Listings;
}

/** Dresses a learner's trace as the lessons dress theirs. `verdict` is the last step's words. */
export function ownFigure(
  source: string,
  recording: Recording,
  run: Replay,
  verdict: View['verdict'],
): OwnFigure {
  const { trace } = run;
  const tones = tonesOf(recording, run);
  const keys = [1, trace.length].map((step) => trace.step(step).key);
  // The tree view needs one root.
  const hasTree = trace.calls.ends[0] === trace.length;
  const { isRow, columns } = planeOf(trace.tables[0]);
  const spec: View = {
    layout: hasTree || isRow ? 'above' : 'beside',
    explain: (scene) => explain(scene, recording, run),
    verdict,
    caption: ({ moment, t }) => (run.byRound && !moment.atEnd ? t.rich('yours.byRound') : []),
    sheet: (scene) => ({
      columnName: '',
      blank: (key) => !trace.lastWrite(trace.tables[0], key, scene.moment.step),
      rowLabel: (row) => shorten(row.length > 0 ? row.join(',') : scene.moment.table.name, LABEL),
      ghosts: isRow && trace.rounds.length > 2 ? earlierRounds(scene, columns) : undefined,
    }),
    tree: hasTree
      ? () => ({
          width: Math.min(LABEL, Math.max(...keys.map((key) => key.join(',').length + 2))),
          label: (key) => shorten(key.join(','), LABEL),
          describe: (key) => `${trace.tables[0].name}(${key.join(', ')})`,
        })
      : undefined,
  };
  return { spec, tones, listings: { py: { source, lines: linesOf(source, recording, tones) } } };
}

function explain(
  { moment, t }: Scene,
  recording: Recording,
  { origins, trace }: Replay,
): Explanation {
  const { current, table } = moment;
  if (!current) return { sentence: t.rich('yours.start', { name: table.name }) };

  const origin = origins[moment.step - 1];
  const isFunction = trace.calls.starts.length > 0;
  const nameOf = (key: typeof current.key): string =>
    isFunction ? `${table.name}(${key.map(exact).join(', ')})` : cellName(table, key);
  const value = exact(current.value ?? '');
  const working =
    current.kind === 'write' || current.kind === 'return' ? withValues(recording, origin) : '';
  const formula = [...new Set([nameOf(current.key), working, value])].filter(Boolean).join(' = ');

  const { reads } = current;
  const choices = reads.slice(0, CARDS).map(({ role, key, value: read = '' }): Choice => ({
    role,
    text: t.rich('yours.read', { code: recording.sites[Number(role)].text }),
    formula: nameOf(key),
    value: shorten(read, 12),
  }));
  const message = origin.site.line === 0 ? 'yours.outside' : `yours.${current.kind}`;
  const more =
    reads.length > CARDS ? t.rich('yours.more', { count: reads.length, shown: CARDS }) : [];
  return { sentence: [...t.rich(message, { formula, line: origin.site.line }), ...more], choices };
}

function earlierRounds({ moment, t }: Scene, columns: Plane['columns']): Ghosts {
  const { trace, round } = moment;
  return {
    count: trace.rounds.length - 1,
    focus: round - 1,
    last: round - 1,
    label: (row) => t(row === 0 ? 'yours.before' : 'yours.round', { round: row }),
    value: (row, column) =>
      trace.rounds[row] > 0
        ? moment.value([columns[column]], trace.rounds[row])
        : moment.table.start([columns[column]]),
  };
}

/** The sites that read this table take blue and orange in turn, in the order of the code. */
function tonesOf(recording: Recording, { trace }: Replay): Record<string, Tone> {
  const sampled = Array.from({ length: Math.min(trace.length, 2000) }, (_, k) =>
    trace.step(trace.length - k),
  );
  const roles = new Set(sampled.flatMap(({ reads }) => reads.map(({ role }) => role)));
  const ordered = [...recording.sites.keys()].map(String).filter((role) => roles.has(role));
  return Object.fromEntries(ordered.map((role, index) => [role, index % 2 ? 'orange' : 'blue']));
}

function linesOf(source: string, { sites }: Recording, tones: Record<string, Tone>): Line[] {
  return source
    .trimEnd()
    .split('\n')
    .map((text, index) => {
      const tokens: Token[] = [[`${index + 1}`.padStart(3).padEnd(5), 'comment']];
      let rest = text;
      for (const role of Object.keys(tones).filter((id) => sites[Number(id)].line === index + 1)) {
        // A site's text has Python's own spacing, which may not be the learner's.
        const pattern = [...sites[Number(role)].text.replaceAll(' ', '')].map((character) =>
          character.replace(/[$()*+.?[\\\]^{|}]/, '\\$&'),
        );
        const match = new RegExp(pattern.join('\\s*')).exec(rest);
        if (!match) continue;
        tokens.push([rest.slice(0, match.index)], [match[0], role]);
        rest = rest.slice(match.index + match[0].length);
      }
      return { tokens: [...tokens, [rest]], places: [String(index + 1)] };
    });
}
