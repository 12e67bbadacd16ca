// Rectangles of cells.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Area
 */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(area: Area) => Point} */
export const middle = (area) => ({ x: area.x + area.width / 2, y: area.y + area.height / 2 });

/** @type {(area: Area, by: number) => Area} */
export const grown = ({ x, y, width, height }, by) => ({ x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by });

/** @type {(area: Area, cell: Point) => boolean} */
export const holds = (area, { x, y }) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

/** @type {(a: Area, b: Area) => Area} */
export function union(a, b) {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.max(a.x + a.width, b.x + b.width) - x, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** @type {(areas: (Area | undefined)[]) => Area | undefined} */
export const unionOf = (areas) => areas.reduce((whole, area) => (whole && area ? union(whole, area) : whole ?? area), undefined);

/** @type {(a: Area, b: Area) => Area | undefined} */
export function overlap(a, b) {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const area = { x, y, width: Math.min(a.x + a.width, b.x + b.width) - x, height: Math.min(a.y + a.height, b.y + b.height) - y };
  return area.width > 0 && area.height > 0 ? area : undefined;
}

/**
 * Returns the part of an area around a point that is at most of a size.
 * @type {(area: Area, focus: Point, size: {width: number, height: number}) => Area}
 */
export function around(area, focus, size) {
  const [width, height] = [Math.min(size.width, area.width), Math.min(size.height, area.height)];
  return {
    x: clamp(Math.floor(focus.x - width / 2), area.x, area.x + area.width - width),
    y: clamp(Math.floor(focus.y - height / 2), area.y, area.y + area.height - height),
    width,
    height,
  };
}
