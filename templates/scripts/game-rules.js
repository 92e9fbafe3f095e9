// @ts-check
// The rules of a toggle game, which the Go solver writes out whole, so that no script knows any shape.

/**
 * Lights and buttons are numbered from 0, row by row. A list of lights names each as often as its state.
 * @typedef {object} Level
 * @property {number} columns
 * @property {"lit" | "unlit" | "any"} press which buttons may be pressed
 * @property {"off" | "on" | "pattern"} goal
 * @property {number[]} lit at the start
 * @property {number[][]} toggles the lights of each button
 * @property {number[] | null} solution null if none is known
 * @property {boolean} optimal whether the solution is proved to be a shortest one
 * @property {number} states of a light
 * @property {number[]} [target] the lights of a goal that is a pattern
 * @property {boolean} symmetric whether a button toggles those that toggle it
 * @property {Plan} plan
 * @property {Plan} [upright] a cube's plan for a phone
 */

/** @typedef {Uint8Array} Board the state of each light */
/** @typedef {Uint8Array} Counts how often each button is pressed */

class FlipRules {
  /** @param {Level} level */
  constructor(level) {
    this.toggles = level.toggles;
    this.pressRule = level.press;
    this.states = level.states;
    this.lights = level.plan.lights.length;
    this.goal = this.board(level.target ?? []).map((state) => (level.goal === "on" ? 1 : state));
  }

  /** @param {number[]} lit */
  board(lit) {
    const board = new Uint8Array(this.lights);
    lit.forEach((light) => board[light]++);
    return board;
  }

  /**
   * @param {Board} board
   * @param {number} button
   */
  allows(board, button) {
    return this.pressRule === "any" || board[button] > 0 === (this.pressRule === "lit");
  }

  /**
   * @param {Board} board
   * @param {number} button
   */
  after(board, button) {
    const next = board.slice();
    for (const light of this.toggles[button]) {
      next[light] = (next[light] + 1) % this.states;
    }
    return next;
  }

  /**
   * Returns what stands for a board, or for counts, in a Map or a Set.
   * @param {Uint8Array} bytes
   * @returns {string}
   */
  key(bytes) {
    return Reflect.apply(String.fromCharCode, undefined, bytes);
  }

  /** @param {Counts} counts */
  total(counts) {
    return counts.reduce((sum, times) => sum + times, 0);
  }

  /**
   * Counts the lights that differ from the goal.
   * @param {Board} board
   */
  wrong(board) {
    return board.reduce((count, state, light) => count + Number(state !== this.goal[light]), 0);
  }
}
