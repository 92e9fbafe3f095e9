// @ts-check
// A toggle game with no press rule, which is linear algebra modulo the number of states.
/// <reference path="game-rules.js" />

class FlipAlgebra {
  /** @param {FlipRules} rules */
  constructor(rules) {
    this.rules = rules;
    const { lights, toggles } = rules;
    /** A row is a change to the lights, and then the presses that make it. Those past the lights' own are quiet patterns. */
    this.pivots = this.echelon(toggles.map((toggled, button) => this.row([...toggled, lights + button])));
    const quiet = this.pivots.slice(lights).map((row) => row.subarray(lights)).filter((pattern) => !pattern.includes(rules.states));
    const lastPattern = toggles.map((_, button) => quiet.map((pattern) => pattern[button] > 0).lastIndexOf(true));
    const settledBy = (/** @type {number} */ i) => [...toggles.keys()].filter((button) => lastPattern[button] === i);
    /** Each pattern settles the buttons that no later one presses. */
    this.quiet = quiet.map((pattern, i) => ({ pattern, first: pattern.findIndex(Boolean), settles: settledBy(i) }));
    this.inNoPattern = settledBy(-1);
  }

  /** @param {number[]} ones */
  row(ones) {
    const row = new Uint8Array(this.rules.lights + this.rules.toggles.length);
    ones.forEach((at) => (row[at] = 1));
    return row;
  }

  /**
   * @param {Uint8Array} row
   * @param {number} times which may be negative
   * @param {Uint8Array} other
   * @param {Uint8Array<ArrayBuffer>} sum where to put the result
   */
  plus(row, times, other, sum = new Uint8Array(row.length)) {
    const { states } = this.rules;
    const factor = states + (times % states);
    for (let i = 0; i < sum.length; i++) {
      sum[i] = (row[i] + factor * other[i]) % states;
    }
    return sum;
  }

  /**
   * Returns a row for each column, which starts there with a divisor of the number of states, or with that number
   * itself if no row does. Euclid's algorithm stands in for division, which 4, 6, 8 and 9 states do not allow.
   * @param {Uint8Array[]} rows
   */
  echelon(rows) {
    return Array.from(this.row([]), (_, column) => {
      /** @type {Uint8Array} */
      let pivot = this.row([]);
      pivot[column] = this.rules.states;
      rows = rows.map((row) => {
        while (row[column] > 0) {
          [pivot, row] = [row, this.plus(pivot, -Math.floor(pivot[column] / row[column]), row)];
        }
        return row;
      });
      return pivot;
    });
  }

  /**
   * Returns how often to press each button to reach the goal, if any presses do.
   * @param {Board} board
   */
  solve(board) {
    const { lights, goal } = this.rules;
    let rest = this.row([]);
    rest.set(this.plus(board, -1, goal));
    for (let light = 0; light < lights; light++) {
      const times = rest[light] / this.pivots[light][light];
      if (!Number.isInteger(times)) {
        return undefined;
      }
      rest = this.plus(rest, -times, this.pivots[light]);
    }
    return rest.subarray(lights);
  }

  /**
   * Returns a factor for each light, such that no press changes the sum of factor times state, and the board's sum is not the goal's.
   * @param {Board} board one that no presses solve
   */
  proof(board) {
    const { lights, toggles, goal, states } = this.rules;
    const rows = Array.from(board, (_, light) => this.row([toggles.length + light]));
    toggles.forEach((toggled, button) => toggled.forEach((light) => (rows[light][button] = 1)));
    const patterns = this.echelon(rows).slice(-lights).map((row) => row.subarray(-lights).map((factor) => factor % states));
    const size = (/** @type {Uint8Array} */ pattern) => pattern.filter(Boolean).length;
    return patterns.filter((pattern) => this.sum(pattern, board) !== this.sum(pattern, goal)).sort((a, b) => size(a) - size(b))[0];
  }

  /**
   * @param {Uint8Array} pattern
   * @param {Board} board
   */
  sum(pattern, board) {
    return pattern.reduce((sum, factor, light) => sum + factor * board[light], 0) % this.rules.states;
  }

  /**
   * Yields every way to do the same as the given presses with fewer than a bound, and now and then nothing, as a pause.
   * It reuses what it yields.
   * @param {Counts} presses
   * @param { {below: number} } bound which the caller may lower as it goes
   */
  *scan(presses, bound) {
    const { quiet, rules: { states } } = this;
    const count = this.inNoPattern.reduce((sum, button) => sum + presses[button], 0);
    /** The presses once so many patterns are added, those settled by then, and the multiples of the next pattern tried. */
    const levels = Array.from({ length: quiet.length + 1 }, () => ({ sum: presses.slice(), count, tried: 0 }));
    for (let depth = count < bound.below ? 0 : -1, work = 0; depth >= 0; ) {
      const level = levels[depth];
      if (depth === quiet.length) {
        yield level.sum;
        depth--;
        continue;
      }
      const { pattern, first, settles } = quiet[depth];
      if (level.tried * pattern[first] === states) {
        depth--;
        continue;
      }
      const next = levels[depth + 1];
      // The multiple that leaves the pattern's first button with the fewest presses comes first.
      const times = states + level.tried++ - Math.floor(level.sum[first] / pattern[first]);
      next.count = level.count;
      for (let i = 0; i < settles.length; i++) {
        next.count += (level.sum[settles[i]] + times * pattern[settles[i]]) % states;
      }
      work += settles.length;
      if (next.count < bound.below) {
        this.plus(level.sum, times, pattern, next.sum);
        next.tried = 0;
        work += pattern.length;
        depth++;
      }
      if (work > 500_000) {
        work = 0;
        yield;
      }
    }
  }
}
