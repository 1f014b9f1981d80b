import { Column } from './column';
import type { StepKind } from './step';
import type { Value } from '../values/value';

/** A cell that was read: its table's id and its number in that table. */
export interface Source {
  table: number;
  cell: number;
  role: string;
}

/**
 * All of a step but its cell and value. Reads are kept as offsets from the step's own cell, so
 * one stencil ("read the cell below and the cell to the left") serves a whole table.
 */
export interface Stencil {
  kind: StepKind;
  place: string;
  role: string;
  table: number;
  reads: { table: number; offset: number; role: string }[];
}

export type Action = Omit<Stencil, 'reads'>;

/** The steps in order, at eight bytes and one value each. Steps are numbered from 1. */
export class Log {
  private readonly stencils: Stencil[] = [];
  private readonly stencilIds = new Map<string, number>();
  private readonly stencilOfStep = new Column();
  private readonly cellOfStep = new Column();
  private readonly values: (Value | undefined)[] = [];
  private latestId = 0;

  get length(): number {
    return this.values.length;
  }

  add(action: Action, cell: number, value: Value | undefined, sources: Source[]): void {
    // Most steps repeat the stencil of the one before, which saves looking it up.
    if (!fits(this.stencils[this.latestId], action, cell, sources)) {
      const reads = sources.map(({ table, role, cell: from }) => ({
        table,
        role,
        offset: from - cell,
      }));
      this.latestId = this.idOf({ ...action, reads });
    }
    this.stencilOfStep.push(this.latestId);
    this.cellOfStep.push(cell);
    this.values.push(value);
  }

  stencil(step: number): Stencil {
    return this.stencils[this.stencilOfStep.at(step - 1)];
  }

  cell(step: number): number {
    return this.cellOfStep.at(step - 1);
  }

  value(step: number): Value | undefined {
    return this.values[step - 1];
  }

  private idOf(stencil: Stencil): number {
    const name = JSON.stringify(stencil);
    const id = this.stencilIds.get(name) ?? this.stencils.push(stencil) - 1;
    this.stencilIds.set(name, id);
    return id;
  }
}

function fits(
  stencil: Stencil | undefined,
  action: Action,
  cell: number,
  sources: Source[],
): boolean {
  return (
    stencil?.kind === action.kind &&
    stencil.place === action.place &&
    stencil.role === action.role &&
    stencil.table === action.table &&
    stencil.reads.length === sources.length &&
    stencil.reads.every(
      (read, index) =>
        read.table === sources[index].table &&
        read.role === sources[index].role &&
        read.offset === sources[index].cell - cell,
    )
  );
}
