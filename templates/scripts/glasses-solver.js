// @ts-check
// Shortest solutions of the glasses puzzle, from any row. A glass is true when it is upside down.

/** @typedef { {flip: number, adjacent: boolean} } GlassesRule */

/**
 * Returns the moves, each as the glasses that it turns, or else the obstacle, named as the Go solver names it.
 * @param {boolean[]} start
 * @param {GlassesRule} rule
 * @returns { {moves?: number[][], obstacle?: string, number?: number} }
 */
function glassesSolve(start, { flip, adjacent }) {
  const row = [...start];
  const upright = () => row.filter((down) => !down).length;
  if (flip % 2 === 0 && upright() % 2 === 1) {
    return { obstacle: "parity" };
  } else if (flip === row.length && upright() % flip !== 0) {
    return { obstacle: "whole" };
  }

  // Unless they must be neighbours, only the number of upright glasses matters. For each, this is one move nearer the goal.
  const nearer = new Map([[0, 0]]);
  for (const count of nearer.keys()) {
    for (let taken = Math.max(0, flip - row.length + count); taken <= Math.min(flip, count); taken++) {
      nearer.set(count + flip - 2 * taken, nearer.get(count + flip - 2 * taken) ?? count);
    }
  }

  const moves = [];
  const every = [...row.keys()];
  while (upright() > 0) {
    // Among neighbours, only one move can turn the leftmost upright glass for good.
    const first = row.indexOf(false);
    const taken = (upright() + flip - (nearer.get(upright()) ?? 0)) / 2;
    const move = adjacent
      ? every.slice(first, first + flip)
      : [...every.filter((glass) => !row[glass]).slice(0, taken), ...every.filter((glass) => row[glass]).slice(0, flip - taken)];
    if (move.length < flip) {
      return { obstacle: "stranded", number: first + 1 };
    }
    move.forEach((glass) => (row[glass] = !row[glass]));
    moves.push(move.sort((a, b) => a - b));
  }
  return { moves };
}
