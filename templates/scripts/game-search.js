// @ts-check
// A best-first search under a press rule. It finds some solution where the shortest is out of reach, and proves dead ends.
/// <reference path="game-rules.js" />

/**
 * A board is ranked by the presses that it still owes to a solution that ignores the rule.
 * Where the three-press trick works, that never backs up far.
 * @param {FlipRules} rules
 * @param {Board} start
 * @param {Counts} solution
 * @returns {Generator<undefined, Answer>}
 */
function* flipSearch(rules, start, solution) {
  /** @typedef { {board: Board, owed: Counts, button: number, parent?: Visit} } Visit it shares its parent's counts until it proves new */
  const { states } = rules;
  const mostBoards = 4e6 / solution.length;
  const seen = new Set();
  /** @type { {parent: Visit, button: number}[][] } by rank, and the newest is taken first */
  const open = [];
  let lowest = 0;

  /** @param {Visit} visit */
  function branch(visit) {
    const total = rules.total(visit.owed);
    visit.owed.forEach((times, button) => {
      if (rules.allows(visit.board, button)) {
        const rank = times > 0 ? total - 1 : total + states - 1;
        (open[rank] ??= []).push({ parent: visit, button });
        lowest = Math.min(lowest, rank);
      }
    });
  }

  /** @returns {Visit | undefined} */
  function next() {
    while (lowest < open.length && !open[lowest]?.length) {
      lowest++;
    }
    const { parent, button = 0 } = open[lowest]?.pop() ?? {};
    return parent && { board: rules.after(parent.board, button), owed: parent.owed, button, parent };
  }

  /** @type {Visit | undefined} */
  let visit = { board: start, owed: solution, button: -1 };
  for (; visit && seen.size < mostBoards; visit = next()) {
    const key = rules.key(visit.board);
    if (seen.has(key)) {
      continue;
    }
    seen.add(key);
    if (rules.wrong(visit.board) === 0) {
      const presses = [];
      for (; visit.parent; visit = visit.parent) {
        presses.unshift(visit.button);
      }
      return { presses, proved: false };
    }
    if (visit.parent) {
      visit.owed = visit.owed.slice();
      visit.owed[visit.button] = (visit.owed[visit.button] + states - 1) % states;
    }
    branch(visit);
    if (seen.size % 100 === 0) {
      yield;
    }
  }
  return { proved: !visit };
}
