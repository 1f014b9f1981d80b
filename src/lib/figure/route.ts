export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Point = [x: number, y: number];

/** The course of an arrow: a curve, where its head goes, and the points on it. */
export interface Route {
  d: string;
  head: string;
  /** The point that is this share of the way along. */
  at(share: number): Point;
}

const HEAD = 8;
export const HEAD_SHAPE = `M0,0L${-HEAD - 1},-4.5v9Z`;

export function centre({ x, y, width, height }: Box): Point {
  return [x + width / 2, y + height / 2];
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function curve(start: Point, first: Point, second: Point, end: Point): Route {
  const angle = Math.atan2(end[1] - second[1], end[0] - second[0]);
  // The line stops short, so that it does not blunt the head.
  const neck: Point = [end[0] - Math.cos(angle) * HEAD, end[1] - Math.sin(angle) * HEAD];
  const along = (t: number, axis: number): number =>
    (1 - t) ** 3 * start[axis] +
    3 * t * (1 - t) * ((1 - t) * first[axis] + t * second[axis]) +
    t ** 3 * end[axis];
  return {
    d: `M${start}C${first},${second},${neck}`,
    head: `translate(${end}) rotate(${(angle * 180) / Math.PI})`,
    at: (share) => [along(share, 0), along(share, 1)],
  };
}

export function straight(start: Point, end: Point): Route {
  const part = (share: number): Point => [
    start[0] + (end[0] - start[0]) * share,
    start[1] + (end[1] - start[1]) * share,
  ];
  return curve(start, part(1 / 4), part(1 / 2), end);
}

/** An arc over the cells between two in a row. */
export function over(from: Box, to: Box, rise: number): Route {
  const side = Math.sign(from.x - to.x);
  const [start, end] = [centre(from)[0], centre(to)[0] + side * to.width * 0.22];
  const top = to.y - Math.min(rise, 24 + Math.abs(end - start) / 5);
  return curve([start, from.y - 1], [start, top], [end + side * 14, top], [end, to.y - 1]);
}

/** From a cell back to itself. `side` is 1 for its right shoulder and −1 for its left. */
export function loop(box: Box, side: number, rise: number): Route {
  const at = (share: number): number => centre(box)[0] + side * box.width * share;
  const top = box.y - Math.min(rise, 30);
  return curve([at(0.42), box.y], [at(0.6), top], [at(0.05), top], [at(0.1), box.y - 1]);
}

/** Between cells of a grid, keeping to the gaps where it can. */
export function between(from: Box, to: Box): Route {
  const [[x0, y0], [x1, y1]] = [centre(from), centre(to)];
  const [across, down] = [Math.sign(x1 - x0), Math.sign(y1 - y0)];
  const near = Math.abs(x1 - x0) < to.width * 2 && Math.abs(y1 - y0) < to.height * 2;
  const inset = Math.min(8, to.height / 8);
  const start: Point = [
    x0 + across * (from.width / 2 - inset),
    y0 + down * (from.height / 2 - inset),
  ];
  const end: Point = [x1 - (across * to.width) / 2, y1 - (down * to.height) / 2];

  if (near) return straight(start, end);
  if (down === 0) {
    const [edge, bulge] = [to.y + to.height, to.y + to.height + Math.min(14, to.height * 0.3)];
    const stop = x1 - (across * to.width) / 4;
    return curve([x0, edge], [x0, bulge], [stop - across * 16, bulge], [stop, edge + 1]);
  }
  if (across === 0) {
    const bulge = to.x - Math.min(16, to.width * 0.25);
    return curve([to.x, y0], [bulge, y0], [bulge, y1 - down * 14], [to.x - 1, y1]);
  }
  const gap = end[1] - down * 7;
  return curve([x0, start[1]], [x0, gap + down * 4], [end[0] - across * 30, gap - down * 3], end);
}
