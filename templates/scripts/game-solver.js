// @ts-check
// Solves any board of a toggle game, for hints and for a reader's own boards, without freezing the page.
/// <reference path="game-algebra.js" />
/// <reference path="game-table.js" />
/// <reference path="game-search.js" />
/// <reference path="game-shortest.js" />

/**
 * @typedef {object} Answer
 * @property {number[]} [presses] a solution, if one was found
 * @property {boolean} proved that the solution is a shortest one, or that there is none
 * @property {boolean} [searched] for this very board, so that another search would do no better
 * @property { {pattern: Uint8Array, here: number, goal: number} } [proof] that no presses at all will do, with its two sums
 */

class FlipSolver {
  /** @param {FlipRules} rules */
  constructor(rules) {
    this.rules = rules;
    /** @type {Map<string, Answer>} */
    this.answers = new Map();
    /** @type {FlipAlgebra | undefined} */
    this.algebra = undefined;
    /** @type {FlipTable | undefined} */
    this.table = undefined;
    /** @type {Promise<unknown>} searches share the table, so they take turns */
    this.latest = Promise.resolve();
    /** Only a small game is worth a wait of several seconds for a proof. */
    this.small = rules.lights <= 25;
    /** A search pauses every millisecond or two. Counting pauses gives every device the same answer. */
    this.mostPauses = this.small ? 5000 : 1000;
  }

  /**
   * Keeps a solution for each board on its way. So each hint leaves a shorter one, and hints
   * lead to a win even where they are not proved shortest.
   * @param {Board} board
   * @param {Answer} answer
   */
  keep(board, answer) {
    const { presses, proved } = answer;
    presses?.forEach((button, made) => {
      if (proved || presses.length - made < (this.known(board)?.presses?.length ?? Infinity)) {
        this.answers.set(this.rules.key(board), { presses: presses.slice(made), proved });
      }
      board = this.rules.after(board, button);
    });
  }

  /** @param {Board} board */
  known(board) {
    return this.answers.get(this.rules.key(board));
  }

  /**
   * @param {Board} board
   * @param {() => boolean} goOn is asked now and then during a long search, and says whether the answer is still wanted
   * @returns {Promise<Answer>}
   */
  solve(board, goOn = () => true) {
    const sliceMilliseconds = 40;
    const answer = this.latest.then(async () => {
      const work = this.work(board);
      for (let until = performance.now() + sliceMilliseconds; ; ) {
        const step = work.next();
        if (step.done) {
          this.keep(board, step.value);
          this.answers.set(this.rules.key(board), { ...step.value, searched: true });
          return step.value;
        }
        if (performance.now() > until) {
          if (!goOn()) {
            return { proved: false };
          }
          await new Promise((resume) => setTimeout(resume));
          until = performance.now() + sliceMilliseconds;
        }
      }
    });
    this.latest = answer;
    return answer;
  }

  /**
   * Says how far back the last board that can be won is, or 0 if none is found. Once a search has
   * failed to decide a board, only the first is searched, since the others would be as slow.
   * @param {Board[]} boards from the start to one that has no known solution
   * @param {() => boolean} goOn
   */
  async pressesToUndo(boards, goOn) {
    let decided = true;
    for (let i = boards.length - 1; i >= 0; i--) {
      /** @type {Answer | undefined} */
      const answer = (decided || i === 0) && !this.known(boards[i]) ? await this.solve(boards[i], goOn) : this.known(boards[i]);
      if (answer?.presses) {
        return boards.length - 1 - i;
      }
      decided &&= Boolean(answer?.proved);
    }
    return 0;
  }

  /**
   * @param {Board} board
   * @returns {Generator<undefined, Answer>}
   */
  *work(board) {
    const { rules } = this;
    const known = this.known(board);
    if (known && (known.proved || known.searched || !this.small)) {
      return known;
    }
    const algebra = (this.algebra ??= new FlipAlgebra(rules));
    const some = algebra.solve(board);
    if (!some) {
      const pattern = algebra.proof(board);
      return { proved: true, proof: { pattern, here: algebra.sum(pattern, board), goal: algebra.sum(pattern, rules.goal) } };
    }
    if (rules.pressRule !== "any" && rules.states === 2 && rules.lights <= FlipTable.mostLights) {
      return yield* (this.table ??= new FlipTable(rules)).solve(board);
    }
    const { fewest, proved } = yield* this.fewestPresses(algebra, some);
    /** @type {Answer} */
    let answer = { presses: [...fewest].flatMap((times, button) => Array(times).fill(button)), proved };
    if (rules.pressRule !== "any") {
      const searches = known ? [] : [flipSearch(rules, board, fewest)];
      if (proved && rules.total(fewest) <= FlipOrder.mostPresses) {
        searches.push(new FlipShortest(algebra, board).search(fewest));
      }
      answer = yield* this.takeTurns(searches);
    }
    return answer.proved || !known?.presses || known.presses.length > (answer.presses?.length ?? Infinity) ? answer : known;
  }

  /**
   * Looks for the shortest solution with no press rule.
   * @param {FlipAlgebra} algebra
   * @param {Counts} fewest the best so far
   */
  *fewestPresses(algebra, fewest) {
    const bound = { below: this.rules.total(fewest) };
    let pauses = 0;
    for (const counts of algebra.scan(fewest, bound)) {
      if (counts) {
        fewest = counts.slice();
        bound.below = this.rules.total(fewest);
      } else if (++pauses > this.mostPauses) {
        return { fewest, proved: false };
      } else {
        yield;
      }
    }
    return { fewest, proved: true };
  }

  /**
   * Runs searches side by side until one has a proof, and otherwise returns any solution that they found.
   * @param {Generator<undefined, Answer>[]} searches
   */
  *takeTurns(searches) {
    /** @type {Answer} */
    let best = { proved: false };
    for (let pauses = 0; pauses < this.mostPauses && searches.length > 0 && !best.proved; pauses++) {
      const turn = pauses % searches.length;
      const step = searches[turn].next();
      if (step.done) {
        searches.splice(turn, 1);
        best = step.value.proved || step.value.presses ? step.value : best;
      }
      yield;
    }
    return best;
  }
}
