// @ts-check
// The Auzzle coach: the owner taps in the magnets, and is told the next move.
// It only walks the decision graph that the solver exports, as docs/auzzle.md describes it.
(() => {
  /**
   * @typedef {object} Strategy
   * @property {number} bits magnets in a piece
   * @property {string[]} moves
   * @property {string[]} views such as "001,100,001,100"; whoever first sees views[i] starts at nodes[i]
   * @property {number[][]} nodes each is [view, most moves left, move, next node…], or [view, 0] when solved
   */

  /**
   * @typedef {object} Advice
   * @property {string} magnets the view that led here, without its commas
   * @property {number} left the most moves still needed
   * @property {string} move empty when solved
   * @property {number[]} next the nodes that can follow
   */

  const columnNames = ["front-left", "front-right", "back-right", "back-left"];

  /**
   * @param {Strategy} strategy
   * @param {number} node
   * @returns {Advice}
   */
  function adviceAt(strategy, node) {
    const [view, left, move, ...next] = strategy.nodes[node];
    return { magnets: strategy.views[view].replaceAll(",", ""), left, move: strategy.moves[move] ?? "", next };
  }

  /**
   * Says why a view is none of the possible ones.
   * @param {Strategy} strategy
   * @param {string} magnets
   * @param {Advice[]} possible
   */
  function refusal(strategy, magnets, possible) {
    const slips = possible
      .map((advice) => [...magnets].flatMap((magnet, i) => (magnet === advice.magnets[i] ? [] : [i])))
      .filter((differences) => differences.length === 1);
    const suspects = columnNames.filter((_, column) => slips.some(([i]) => Math.floor(i / strategy.bits) === column));
    const check = suspects.length === 1 ? `Check the ${suspects[0]} column` : "Check each column";
    if (!strategy.views.some((view) => view.replaceAll(",", "") === magnets)) {
      return `These pieces cannot show that view. ${check}, reading left to right from outside.`;
    }
    return `That view cannot follow from the earlier ones. ${check}. If you made another move, or turned the puzzle round, start again.`;
  }

  /**
   * @param {string} name
   * @param {HTMLButtonElement[]} buttons
   */
  function newColumn(name, buttons) {
    const column = document.createElement("div");
    column.innerHTML = `<span class="name" aria-hidden="true">${name}</span><div class="pieces"></div>`;
    buttons.forEach((button, i) => {
      button.type = "button";
      button.ariaLabel = `${name}, magnets ${i + 1}, pulled in`;
      button.innerHTML = "<span><i></i></span><span><i></i></span>";
    });
    column.lastElementChild?.append(...buttons);
    return column;
  }

  /** @param {HTMLElement} coach */
  function start(coach) {
    /** @param {string} selector */
    const part = (selector) => /** @type {HTMLElement} */ (coach.querySelector(selector));
    const strategies = /** @type {Window & {auzzleStrategies?: Record<string, Strategy>}} */ (window).auzzleStrategies ?? {};
    const choices = [.../** @type {NodeListOf<HTMLElement>} */ (coach.querySelectorAll(".choices button"))];
    /** @type {Strategy} */
    let strategy;
    /** @type {Advice[]} what was said to each view so far */
    let history = [];
    /** @type {HTMLButtonElement[]} */
    let buttons = [];

    /** @param {string} move */
    const wording = (move) => part(`.wording [data-name="${move}"]`);
    const entered = () => buttons.map((button) => (button.ariaPressed === "true" ? "1" : "0")).join("");
    /** @param {string} magnets */
    const enter = (magnets) => buttons.forEach((button, i) => (button.ariaPressed = String(magnets[i] === "1")));
    const possible = () => (history.at(-1)?.next ?? [...strategy.views.keys()]).map((node) => adviceAt(strategy, node));
    const solved = () => history.at(-1)?.left === 0;

    /**
     * @param {string} message
     * @param {boolean} [refused]
     */
    function say(message, refused = false) {
      part(".message").textContent = message;
      part(".message").classList.toggle("refused", refused);
    }

    /** Returns the headline and the sentence under it. */
    function advise() {
      const advice = history.at(-1);
      if (!advice) {
        return ["What do you see?", "Hold the puzzle so that its halves turn on the left and the right, and keep that grip."];
      }
      if (advice.left === 0) {
        return ["Solved", history.length === 1 ? "There is nothing to do." : `That took ${history.length - 1} ${history.length === 2 ? "move" : "moves"}.`];
      }
      const left = advice.left === 1 ? "This is the last move." : `At most ${advice.left - 1} more after this.`;
      return [`Move ${history.length}: ${advice.move}`, `Now ${wording(advice.move).textContent}. ${left}`];
    }

    /** @param {string} message */
    function show(message) {
      [part(".headline").textContent, part(".detail").textContent] = advise();
      const move = history.at(-1)?.move ?? "";
      for (const shape of coach.querySelectorAll(".drum path")) {
        shape.classList.toggle("moving", (shape.getAttribute("data-move") ?? "").split(" ").includes(move));
      }
      part(".see").ariaDisabled = String(solved());
      part(".undo").ariaDisabled = part(".restart").ariaDisabled = String(history.length === 0);
      say(message);
    }

    function see() {
      if (solved()) {
        return;
      }
      const magnets = entered();
      const advice = possible().find((candidate) => candidate.magnets === magnets);
      if (!advice) {
        say(refusal(strategy, magnets, possible()), true);
        return;
      }
      history.push(advice);
      if (solved()) {
        show("");
        return;
      }
      // Save the owner some taps: set each pair of magnets on which all that can follow agree.
      const [first, ...others] = possible().map((next) => next.magnets);
      enter([...magnets].map((magnet, i) => (others.every((other) => other[i] === first[i]) ? first[i] : magnet)).join(""));
      show(others.length === 0 ? "After the move it must look like this. Check that it does." : "After the move, tap the magnets above until they match.");
    }

    function undo() {
      const undone = history.pop();
      if (undone) {
        enter(undone.magnets);
        const back = undone.move && `If you have made the move ${undone.move}, take it back with ${wording(undone.move).dataset.inverse}. `;
        show(`${back}This is the view that you gave: correct it, if it is wrong.`);
      }
    }

    /** @param {HTMLElement} choice */
    function open(choice) {
      strategy = strategies[choice.dataset.strategy ?? ""];
      choices.forEach((other) => (other.ariaPressed = String(other === choice)));
      const columns = columnNames.map(() => Array.from({ length: strategy.bits }, () => document.createElement("button")));
      buttons = columns.flat();
      for (const button of buttons) {
        button.addEventListener("click", () => (button.ariaPressed = String(button.ariaPressed !== "true")));
      }
      part(".columns").replaceChildren(...columns.map((column, i) => newColumn(columnNames[i], column)));
      enter("");
      restart();
    }

    function restart() {
      history = [];
      show("Tap the magnets until they match. Read each column left to right, as you face it from outside.");
    }

    choices.forEach((choice) => choice.addEventListener("click", () => open(choice)));
    part(".see").addEventListener("click", see);
    part(".undo").addEventListener("click", undo);
    part(".restart").addEventListener("click", restart);
    open(choices[0]);
    coach.parentElement?.querySelector(".coach-absent")?.remove();
    coach.hidden = false;
  }

  // A strategy's script may come after this one, when several pages share a document.
  addEventListener("DOMContentLoaded", () => {
    /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".coach.live")).forEach(start);
  });
})();
