// @ts-check
// Puts given presses in an order that a press rule allows, or shows that there is none. docs/methods.md explains the method.
//
// A light's helpers are the other buttons that toggle it. A button is asleep when pressing it next is known
// to fail, and its light's state is then written with the number of states added, until a helper wakes it.
/// <reference path="game-rules.js" />

class FlipOrder {
  static mostPresses = 250;

  /**
   * @param {FlipRules} rules
   * @param {Board} start
   */
  constructor(rules, start) {
    const { toggles, states } = rules;
    this.rules = rules;
    this.helped = toggles.map((lights, button) => lights.filter((light) => light !== button));
    this.helpers = toggles.map((_, light) => [...toggles.keys()].filter((button) => this.helped[button].includes(light)));
    /** Only then can a button that no helper has touched be moved to the front of a solution. */
    this.symmetric = this.helped.every((lights, button) => lights.every((light) => this.helpers[button].includes(light)));
    const own = toggles.map((lights, button) => Number(lights.includes(button)));
    /** Whether offBy applies: the rule allows just one state, and the buttons are all alike. */
    this.balanced = this.symmetric && (states === 2 || rules.pressRule === "unlit") && !own.includes(1 - own[0]);
    this.own = own[0];
    const needs = [0, 1].map((step) => Array.from({ length: 2 * states }, (_, state) => this.needsFrom(state, step)));
    /** By button, state of its light and number of its presses: the fewest presses of helpers that must come first. */
    this.needs = own.map((step) => needs[step]);
    // Played backwards from the goal it is the same game, with each state written as own - state.
    this.ends = [start, rules.goal.map((state, light) => (own[light] + states - state) % states)];
    /** @type {Set<string>} */
    this.failed = new Set();
    this.done = new Uint8Array(toggles.length);
    this.got = new Uint32Array(toggles.length);
    this.random = 1;
    /** Counts the lights looked at, so that a caller knows when to pause. */
    this.work = 0;
  }

  /**
   * @param {number} state
   * @param {number} step what a button adds to its own light
   */
  needsFrom(state, step) {
    const { states, pressRule } = this.rules;
    const needs = new Uint16Array(FlipOrder.mostPresses + 2);
    let waited = Number(state >= states && this.symmetric);
    for (let press = 1; press < needs.length; press++, state += step) {
      while ((state + waited) % states > 0 !== (pressRule === "lit")) {
        waited++;
      }
      needs[press] = waited;
    }
    return needs;
  }

  /**
   * Adds up how far each button's light is from the one allowed state as it is pressed, modulo the number of states.
   * In a symmetric game every order gives the same sum, so unless it is 0, none is legal.
   * @param {Counts} counts
   * @param {number} cycles whole ones, of any buttons, on top
   */
  offBy(counts, cycles) {
    const { states, pressRule } = this.rules;
    let sum = (this.own * cycles * states * (states - 1)) / 2;
    counts.forEach((times, button) => {
      const first = this.helpers[button].reduce((state, other) => state + (other < button ? counts[other] : 0), this.ends[0][button]);
      sum += times * (first + Number(pressRule === "lit")) + (this.own * times * (times - 1)) / 2;
    });
    return this.balanced ? sum % states : 0;
  }

  /**
   * Plays an easier game, in which a light may save its helpers' presses until it needs them. What cannot be pressed
   * there cannot be pressed at all. Leaves each button's presses in done, and those of each light's helpers in got.
   * @param {Board} board
   * @param {Counts} counts
   * @returns {boolean} whether every press was made
   */
  playRelaxed(board, counts) {
    const { done, got, needs, helped } = this;
    done.fill(0);
    got.fill(0);
    let all = false;
    for (let moved = true; moved && !all; this.work += counts.length) {
      moved = false;
      all = true;
      for (let button = 0; button < counts.length; button++) {
        const before = done[button];
        while (done[button] < counts[button] && needs[button][board[button]][done[button] + 1] <= got[button]) {
          done[button]++;
        }
        for (let i = 0; done[button] > before && i < helped[button].length; i++) {
          got[helped[button][i]] += done[button] - before;
        }
        moved ||= done[button] > before;
        all &&= done[button] === counts[button];
      }
    }
    return all;
  }

  /**
   * Returns the press, at either end, that can least afford to wait, or nothing if no order is possible.
   * @param {Board[]} ends
   * @param {Counts} left
   */
  choose(ends, left) {
    const { states } = this.rules;
    if (!this.playRelaxed(ends[0], left) || !this.playRelaxed(ends[1], left)) {
      return undefined;
    }
    let best;
    for (let end = 0, least = Infinity; end <= Number(this.symmetric); end++) {
      for (let button = 0; button < left.length; button++) {
        const state = ends[end][button];
        if (left[button] > 0 && state < states && this.needs[button][state][1] === 0) {
          const spare = this.got[button] - this.needs[button][state + states][left[button]];
          if (spare < 0) {
            return { end, button, forced: true };
          }
          this.random = (this.random * 48271) % 0x7fffffff;
          const rank = spare / left[button] + this.random / 2 ** 32;
          if (rank < least) {
            least = rank;
            best = { end, button, forced: false };
          }
        }
      }
    }
    return best;
  }

  /**
   * Makes one short depth-first search. Each takes another way, and what fails is remembered, so attempts add up to a proof.
   * @param {Counts} counts presses that lead to the goal
   * @returns {number[] | "none" | "unknown"}
   */
  attempt(counts) {
    const { rules, failed } = this;
    const left = counts.slice();
    const total = rules.total(counts);
    const awake = (/** @type {Board} */ board) => board.map((state) => state % rules.states);
    /** @type {number[][]} from each end */
    const made = [[], []];
    let tries = 16 * total;
    /** @type {(ends: Board[]) => boolean} */
    const finish = (ends) => {
      let choice = this.choose(ends, left);
      if (!choice) {
        return made[0].length + made[1].length === total;
      }
      const key = rules.key(left) + rules.key(awake(ends[0]));
      for (; choice && !failed.has(key); choice = choice.forced ? undefined : this.choose(ends, left)) {
        const { end, button } = choice;
        left[button]--;
        made[end].push(button);
        if (--tries >= 0 && finish(ends.map((board, i) => (i === end ? rules.after(this.symmetric ? board : awake(board), button) : board.slice())))) {
          return true;
        } else if (tries < 0) {
          return false;
        }
        left[button]++;
        made[end].pop();
        ends[end][button] += rules.states;
      }
      failed.add(key);
      return false;
    };
    if (finish(this.ends.map((board) => board.slice()))) {
      return [...made[0], ...made[1].reverse()];
    }
    return tries < 0 ? "unknown" : "none";
  }
}
